import { escape } from "es-toolkit";
import { ChatMessage } from "../../client/documents/index.ts";
import { game } from "../../client/game.ts";
import { Hooks } from "../../client/hooks.ts";
import { attempt } from "../chrome/controls.ts";
import { h, on } from "../dom.ts";
import { optionElements } from "../handlebars/choices.ts";
import { TEXT } from "../strings.ts";

const words = TEXT.chat;
const currentMode = () => String(game.settings.get("core", "messageMode"));

export function chatForm(): HTMLElement {
  const mode = h(
    "select",
    { "aria-label": words.mode },
    ...optionElements(words.modes, { selected: currentMode() }),
  );
  on(mode, { change: () => attempt(() => game.settings.set("core", "messageMode", mode.value)) });
  Hooks.on("clientSettingChanged", () => (mode.value = currentMode()));

  const input = h("input", { id: "chat-message", "aria-label": words.input, placeholder: words.placeholder });
  const say = async () => {
    const text = input.value.trim();
    if (!text) return;
    await ChatMessage.create(
      ChatMessage.applyMode({ content: escape(text), speaker: ChatMessage.getSpeaker() }, currentMode()),
    );
    if (input.value.trim() === text) input.value = "";
  };
  return on(h("form", { class: "pt-say", autocomplete: "off" }, mode, input), {
    submit: (event) => {
      event.preventDefault();
      void attempt(say);
    },
  });
}

import type { Doc } from "../../rules/model/documents.ts";
import { span, t, type Text } from "../../rules/text.ts";
import { Effigy } from "../../rules/witch/craft.ts";
import { Weave } from "../../rules/witch/weave.ts";
import { beside } from "../views/brief.ts";
import type { ItemView, Section } from "../views/view.ts";
import { weaveInBrief } from "./weaves.ts";

const section = (title: Text, ...paths: string[]): Section => ({
  title,
  inputs: paths.map((path) => ({ path })),
});

function weaveView(weave: Weave): ItemView {
  const time = weave.seconds ? span(weave.seconds) : t("witch.sheet.withinRound");
  return {
    subtitle: beside(weaveInBrief(weave), time),
    sections: [
      { ...section(t("field.weave.rolls._label"), "rolls"), problems: Weave.problems?.(weave) },
      section(
        t("witch.sheet.casting"),
        "targets",
        "seconds",
        "keptUp",
        "witnesses",
        "resisted",
        "routable",
        "needsLocus",
        "takesTokens",
      ),
      section(t("witch.sheet.nature"), "coercive", "necromantic", "veil", "ward", "binding", "shelter"),
      section(t("field.common.effects"), "effects"),
    ],
  };
}

export function itemView(item: Doc): ItemView | undefined {
  if (Weave.is(item)) return weaveView(item.system);
  if (!Effigy.is(item)) return undefined;
  // Typing another name would not move an effigy that is keyed to an actor.
  const { target, targetName: name } = item.system;
  const paths = [...(target ? [] : ["targetName"]), "link", "trueName", "burnt", "body", "wear"];
  return {
    subtitle: name ? t("witch.sheet.keyedTo", { name }) : undefined,
    sections: [section(t("witch.effigy.effigy"), ...paths)],
  };
}

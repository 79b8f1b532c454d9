import type { Step } from "../../casting/engine/step.ts";
import { say } from "../../casting/reader.ts";
import type { Text } from "../../rules/text.ts";

interface Look {
  icon?: string;
  primary?: boolean;
  detail?: Text;
  disabled?: Text;
}

/** The steps behind one drawing of a card. Its markup holds only their indices. */
export class Buttons {
  readonly steps: { step: Step; disabled?: Text }[] = [];
  readonly #blocked: Text | undefined;

  /** `blocked` disables every button, with that reason. */
  constructor(blocked?: Text) {
    this.#blocked = blocked;
  }

  add(label: Text, step: Step, { detail, disabled = this.#blocked, ...look }: Look = {}) {
    const deed = this.steps.push({ step, disabled }) - 1;
    return {
      ...look,
      deed,
      label: say(label),
      detail: detail && say(detail),
      disabled: disabled && say(disabled),
    };
  }
}

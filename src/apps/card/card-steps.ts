import type { Step } from "../../casting/engine/step.ts";
import { notify } from "../../casting/reader.ts";
import { sendStep } from "../../casting/steps.ts";
import type { Choices } from "../../rules/pipeline/form.ts";
import { t } from "../../rules/text.ts";
import { confirm } from "../shared/confirm.ts";
import { type Control, readControl } from "../shared/fields.ts";

export async function send(message: ChatMessage.Implementation, step: Step): Promise<void> {
  let refusal = await sendStep(message, step);
  if (refusal?.forceable && game.user.isGM) {
    if (!(await confirm([...refusal.refused, t("card.force")]))) return;
    refusal = await sendStep(message, { ...step, force: true });
  }
  if (refusal) notify("warn", refusal.refused);
}

/** Sends a button's step, with whatever was filled in beside it. */
export async function press(
  message: ChatMessage.Implementation,
  step: Step,
  button: HTMLElement,
): Promise<void> {
  const values: Choices = {};
  for (const control of button.closest(".tw-request")?.querySelectorAll<Control>("[data-type]") ?? []) {
    const read = readControl(control);
    if ("problem" in read) return notify("warn", [read.problem]);
    if (read.value !== null) values[control.name] = read.value;
  }
  await send(
    message,
    step.do === "answer" ? { ...step, answers: step.answers.map((answer) => ({ ...answer, values })) } : step,
  );
}

export async function turnDial(message: ChatMessage.Implementation, control: Control): Promise<void> {
  const value = Number(control.value);
  if (!control.value || !Number.isInteger(value) || !control.validity.valid)
    return notify("warn", [t("sheet.notANumber")]);
  await send(message, { do: "amend", dials: { [control.name]: value } });
}

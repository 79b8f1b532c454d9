import { say } from "../../casting/reader.ts";
import { t, type Text } from "../../rules/text.ts";

export async function confirm(question: Text[]): Promise<boolean> {
  const content = question.map((text) => `<p>${foundry.utils.escapeHTML(say(text))}</p>`).join("");
  return (
    (await foundry.applications.api.DialogV2.confirm({
      window: { title: say(t("dialog.sure")) },
      content,
    })) === true
  );
}

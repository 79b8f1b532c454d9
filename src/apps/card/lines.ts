import { mayKnow, say } from "../../casting/reader.ts";
import type { Face, Line, Verdict } from "../../rules/pipeline/card.ts";
import { t, type Text } from "../../rules/text.ts";

const sayIf = (text: Text | undefined) => (text === undefined ? undefined : say(text));

const againstOf = (against: Text | undefined) =>
  against === undefined ? undefined : say(t("card.against", { against }));

function faceView({ value, wild, dropped, bought }: Face) {
  const marks = [...(wild ? ["wild"] : []), ...(dropped ? ["dropped"] : []), ...(bought ? ["bought"] : [])];
  return {
    value,
    classes: marks.join(" "),
    hint: marks.map((mark) => say(t(`card.die.${mark}`))).join(", "),
  };
}

export const verdictView = ({ tone, text, total, against }: Verdict) => ({
  tone,
  text: say(text),
  total: sayIf(total),
  against: againstOf(against),
});

/** The lines that this viewer may see, each without what they may not. */
export function lineViews(lines: Line[]) {
  return lines
    .filter(({ secret }) => !secret || game.user.isGM)
    .map((line) => {
      const { text, tone, total, secret, heading } = line;
      const { faces, parts, against }: Partial<Line> = !line.private || mayKnow(line.private) ? line : {};
      return {
        text: say(text),
        tone,
        secret,
        heading,
        outcome: tone && tone !== "neutral" && total !== undefined ? say(t(`outcome.${tone}`)) : undefined,
        total: sayIf(total),
        against: againstOf(against),
        faces: faces?.map(faceView),
        parts: parts?.map(({ label, value }) => ({ label: say(label), value: say(value) })),
      };
    });
}

import { t } from "../rules/text.ts";
import { LIMITS, tooMany } from "./limits.ts";
import { refusal } from "./problems.ts";

function lineAt(text: string, position: number) {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < position; at = text.indexOf("\n", at + 1)) line++;
  return t("sharing.where.line", { line });
}

/** Finds what would make parsing slow before it starts. Says whether every bracket was closed. */
function survey(text: string): { closed: boolean } {
  const commas = new Uint32Array(LIMITS.depth + 1);
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') {
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === "\\") at++;
    } else if (char === "{" || char === "[") {
      if (++depth > LIMITS.depth)
        throw refusal(t("sharing.problem.tooDeep", { most: LIMITS.depth }), lineAt(text, at));
      commas[depth] = 0;
    } else if (char === "}" || char === "]") depth--;
    else if (char === ",") {
      const count = (commas[depth] ?? 0) + 1;
      if (count >= LIMITS.entries) throw tooMany();
      commas[depth] = count;
    }
  }
  return { closed: depth <= 0 };
}

export function parseJson(text: string): unknown {
  const { closed } = survey(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const position = Number(/position (\d+)/.exec(error.message)?.[1] ?? Number.NaN);
    const ranOut = !closed && (position >= text.trimEnd().length || error.message.includes("end of"));
    if (ranOut) throw refusal(t("sharing.problem.truncated"), lineAt(text, text.trimEnd().length));
    const where = Number.isNaN(position) ? undefined : lineAt(text, position);
    throw refusal(t("sharing.problem.notJson", { cause: error.message }), where);
  }
}

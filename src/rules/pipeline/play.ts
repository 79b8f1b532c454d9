import { listOf, t } from "../text.ts";
import type { Card } from "./card.ts";
import type { Steps } from "./needs.ts";
import type { Procedure } from "./procedure.ts";
import type { Script } from "./script.ts";

export const ALLOW = "allow";

/** What every card does: wait for the GM if the rules refuse it, pay, then follow its procedure. */
export function* play(script: Script, procedure: Procedure, { refusals, costs, input }: Card): Steps {
  if (refusals.length) {
    const why = listOf(refusals);
    script.verdict({ tone: "neutral", text: t("card.refused") });
    const options = [{ id: ALLOW, label: t("card.allow") }];
    const { option } = yield* script.ask({ key: ALLOW, actor: null, prompt: why, options });
    if (option !== ALLOW) return script.say(why);
    script.verdict({ tone: "neutral", text: t("card.allowedVerdict") });
    script.say(t("card.allowed", { why }));
  }
  for (const cost of costs) script.pay(cost, { cost: true });
  yield* procedure.run(script, input);
}

import { convertDefence, convertHarm } from "../../src/rules/crossing/convert.ts";
import { formatDieCode, parseDieCode } from "../../src/rules/dice/d6.ts";

export default {
  "crossing-defence"({ defence, style, value, attacker }) {
    const converted = convertDefence(
      defence,
      style,
      style === "d6" ? parseDieCode(value).pips : value,
      attacker,
    );
    return { value: attacker === "d6" ? formatDieCode(converted) : converted };
  },
  "crossing-harm": ({ amount, attacker, defender }) => ({ amount: convertHarm(amount, attacker, defender) }),
};

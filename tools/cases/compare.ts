import { inspect } from "node:util";
import { isRecord } from "../records.ts";

const TOLERANCE = 1e-9;

/** Every place where `actual` differs from `expected`. A key on only one side is a difference. */
export function differences(expected: unknown, actual: unknown, path = "result"): string[] {
  if (isRecord(expected) && isRecord(actual) && Array.isArray(expected) === Array.isArray(actual)) {
    const keys = new Set([...Object.keys(expected), ...Object.keys(actual)]);
    return [...keys].flatMap((key) => differences(expected[key], actual[key], `${path}.${key}`));
  }
  const same =
    typeof expected === "number" && typeof actual === "number"
      ? Math.abs(expected - actual) <= TOLERANCE
      : expected === actual;
  return same ? [] : [`${path}: expected ${inspect(expected)}, got ${inspect(actual)}`];
}

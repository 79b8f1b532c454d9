import { t } from "../rules/text.ts";
import { type Refusal, refusal } from "./problems.ts";

export const LIMITS = { bytes: 50_000_000, entries: 50_000, depth: 64 };

export const tooLarge = (): Refusal => refusal(t("sharing.problem.tooLarge", { most: LIMITS.bytes / 1e6 }));

export const tooMany = (): Refusal => refusal(t("sharing.problem.tooMany", { most: LIMITS.entries }));

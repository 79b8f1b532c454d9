export const STYLES = ["d20", "d6", "gurps"] as const;
/** The game that an actor's numbers are written in. */
export type Style = (typeof STYLES)[number];

export const ROUND_SECONDS: Record<Style, number> = { d20: 6, d6: 5, gurps: 1 };

export const DEFENCES = ["mind", "body", "evade", "initiative"] as const;
export type Defence = (typeof DEFENCES)[number];

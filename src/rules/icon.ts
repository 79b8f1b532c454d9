/** The path of a game-icons glyph. The build ships each one that is named here with literals. */
export const icon = (name: string, tint?: "weaver" | "witch" | "caster"): string =>
  `systems/triweave/icons/${tint ? `${tint}/` : ""}${name}.svg`;

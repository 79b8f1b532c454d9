const DOCUMENTS = ["Actor", "Item", "ActiveEffect", "Token", "Combat"] as const;

/** The hooks after which the rules may read the world differently. */
export const WORLD_HOOKS = [
  "updateWorldTime",
  "triweave.settingsChanged",
  ...DOCUMENTS.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`] as const),
] as const;

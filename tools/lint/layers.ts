/** Which way imports may point. Paths are from the project's root. */

interface Layer {
  from: RegExp;
  /** Whether `from` may not import `to`. */
  bars: (to: string, from: string) => boolean;
  reason: string;
}

const traditionOf = (path: string) => /^src\/rules\/(weaver|witch|caster)\//.exec(path)?.[1];

const LAYERS: Layer[] = [
  {
    from: /^src\/rules\//,
    bars: (to) => !to.startsWith("src/rules/"),
    reason: "The rules import only the rules.",
  },
  {
    from: /^src\/rules\/(weaver|witch|caster)\//,
    bars: (to, from) => traditionOf(to) !== undefined && traditionOf(to) !== traditionOf(from),
    reason: "Traditions never import each other: what they share goes in src/rules/crossing.",
  },
  {
    from: /^src\/sharing\//,
    bars: (to) => !/^src\/(rules|sharing)\//.test(to),
    reason: "src/sharing imports only itself and the rules.",
  },
  {
    from: /^src\/(data|documents)\//,
    bars: (to) => /^src\/(casting|apps)\//.test(to),
    reason: "Documents and data announce events through hooks, which src/main.ts connects.",
  },
  {
    from: /^src\/casting\//,
    bars: (to) => to.startsWith("src/apps/"),
    reason: "Apps call the casting runner, never the reverse.",
  },
  {
    from: /^src\/(?!sharing\/|cli\/|apps\/.*(sharing|import|export))/,
    bars: (to) => to.startsWith("src/sharing/"),
    reason: "Only the CLI and the import and export windows (src/apps/sharing) import src/sharing.",
  },
  {
    from: /^src\/(?!cli\/)/,
    bars: (to) => /^(src\/cli|tools|practice-table|test|bench)\//.test(to),
    reason: "Code that runs in Foundry imports nothing that runs only beside it.",
  },
  {
    from: /^src\/cli\//,
    bars: (to) => /^src\/(apps|casting|data|documents)\//.test(to),
    reason: "The CLI runs without Foundry.",
  },
  {
    from: /^practice-table\//,
    bars: (to) => /^(src|tools)\//.test(to),
    reason: "The practice table knows nothing of Triweave.",
  },
];

/** Why `from` may not import `to`, if it may not. */
export const importFault = (from: string, to: string): string | undefined =>
  LAYERS.find((layer) => layer.from.test(from) && layer.bars(to, from))?.reason;

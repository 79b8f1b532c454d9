/** The parts of `system.json` and `template.json` that follow from the code and the packs. */
import { mapValues } from "es-toolkit";
import { defaultsOf, type Kind } from "../../src/rules/model/kinds.ts";
import { htmlPaths } from "../../src/rules/schema/index.ts";
import written from "../../system.json" with { type: "json" };
import { PALETTES } from "../icons.ts";
import { SYSTEM_ID, VERSION } from "../identity.ts";
import { KINDS } from "../kinds.ts";
import type { Pack } from "../packs/load.ts";
import { ROOT } from "../paths.ts";
import { languageCodes } from "./languages.ts";

const byType = <T>(kinds: readonly Kind[], describe: (kind: Kind) => T) =>
  Object.fromEntries(kinds.map((kind) => [kind.type, describe(kind)]));

function packFolders(packs: Map<string, Pack>) {
  const folders = Map.groupBy(packs, ([, { meta }]) => meta.folder);
  return [...folders].flatMap(([name, members]) => {
    const tint = members.find(([, { meta }]) => meta.tint)?.[1].meta.tint ?? "plain";
    const color = PALETTES[tint].centre;
    return name ? [{ name, sorting: "a", color, packs: members.map(([pack]) => pack) }] : [];
  });
}

export function manifest(packs: Map<string, Pack>) {
  return {
    ...written,
    version: VERSION,
    languages: languageCodes(ROOT).map((lang) => ({
      lang,
      name: new Intl.DisplayNames(lang, { type: "language" }).of(lang),
      path: `lang/${lang}.json`,
    })),
    documentTypes: {
      ...mapValues(KINDS, (kinds) => byType(kinds, ({ schema }) => ({ htmlFields: htmlPaths(schema) }))),
      ChatMessage: { card: {} },
    },
    packs: Array.from(packs, ([name, { meta }]) => ({
      name,
      label: meta.label,
      type: meta.type,
      path: `packs/${name}`,
      system: SYSTEM_ID,
      ownership: meta.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" },
      ...(meta.tint && { flags: { [SYSTEM_ID]: { tradition: meta.tint } } }),
    })),
    packFolders: packFolders(packs),
  };
}

/** Each type's defaults, in the layout of Foundry's `template.json`. */
export const template = () =>
  mapValues(KINDS, (kinds) => ({
    types: kinds.map(({ type }) => type),
    ...byType(kinds, defaultsOf),
  }));

/** Loads what the system's and the modules' manifests list. */
import { type Data, mergeObject } from "../common/objects.ts";
import type { Manifest } from "../common/protocol.ts";
import { game } from "./game.ts";

/** The few of core's words that documents and systems ask for. */
const CORE_WORDS = {
  CHAT: {
    MODES: {
      public: "Public",
      gm: "Private to GMs",
      blind: "Blind to GMs",
      self: "Only to self",
      ic: "In character",
    },
  },
  DOCUMENT: { Actor: "Actor", Item: "Item", ActiveEffect: "Active Effect", Macro: "Macro", Folder: "Folder" },
  EFFECT: { StatusDead: "Dead" },
};

function packages(): { manifest: Manifest; root: string; layer: string }[] {
  return [
    { manifest: game.system, root: `/systems/${game.system.id}`, layer: "system" },
    ...game.modules.map((manifest) => ({ manifest, root: `/modules/${manifest.id}`, layer: "modules" })),
  ];
}

export async function loadStyles(): Promise<void> {
  const imports = packages().flatMap(({ manifest, root, layer: usual }) =>
    (manifest.styles ?? []).map(
      ({ src, layer = usual }) => `@import "${root}/${src}"${layer ? ` layer(${layer})` : ""};`,
    ),
  );
  if (imports.length === 0) return;
  await new Promise((onload, fail) => {
    const onerror = () => fail(new Error(`A style sheet failed to load: ${imports.join(" ")}`));
    document.head.append(
      Object.assign(document.createElement("style"), { textContent: imports.join("\n"), onload, onerror }),
    );
  });
}

/** A host may add to an entry's address, and a chunk that imports the entry then runs it a second time. */
export async function loadScripts(): Promise<void> {
  for (const { manifest, root } of packages()) {
    for (const path of manifest.esmodules ?? []) await import(/* @vite-ignore */ `${root}/${path}?hosted`);
  }
}

export async function fetchTranslations(): Promise<Data> {
  const files = packages().flatMap(({ manifest, root }) =>
    (manifest.languages ?? [])
      .filter(({ lang }) => lang === game.i18n.lang)
      .map(({ path }) => `${root}/${path}`),
  );
  const languages: Data[] = await Promise.all(files.map(async (file) => (await fetch(file)).json()));
  return languages.reduce((all, language) => mergeObject(all, language), structuredClone(CORE_WORDS));
}

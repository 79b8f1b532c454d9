import type { Data } from "../common/objects.ts";
import { indexEntry } from "../common/pack-index.ts";
import type { Manifest, PackSummary } from "../common/protocol.ts";
import type { Pack, Package } from "./packages.ts";
import { type Seed, seedWorld } from "./seed.ts";
import { type WorldData, loadWorld, saveWorld } from "./storage.ts";

const SAVE_DELAY = 50;

export const summaryOf = ({ metadata, documents, folders }: Pack): PackSummary => ({
  metadata,
  folders,
  index: documents.map((source) => indexEntry(source)),
});

/** Everything that the server holds. Like Foundry's server, it never runs a system's code. */
export class World {
  readonly system: Manifest;
  readonly modules: Manifest[];
  readonly title: string;
  data: WorldData;
  readonly #packagePacks: Pack[];
  readonly #seed: Seed;
  readonly #directory: string | undefined;
  #pendingSave: NodeJS.Timeout | undefined;

  constructor(system: Package, modules: Package[], seed: Seed, directory?: string) {
    this.system = system.manifest;
    this.modules = modules.map(({ manifest }) => manifest);
    this.title = seed.title ?? system.manifest.title;
    this.#packagePacks = [system, ...modules].flatMap(({ packs }) => packs);
    this.#seed = seed;
    this.#directory = directory;
    this.data = (directory ? loadWorld(directory) : undefined) ?? seedWorld(seed, this.#packagePacks);
  }

  get packs(): Pack[] {
    return [...this.#packagePacks, ...this.data.packs];
  }

  pack(id: string): Pack {
    const pack = this.packs.find(({ metadata }) => metadata.id === id);
    if (!pack) throw new Error(`The compendium ${id} does not exist.`);
    return pack;
  }

  all(documentName: string): Data[] {
    const sources = Object.hasOwn(this.data.documents, documentName) && this.data.documents[documentName];
    if (!sources) throw new Error(`${documentName} is not a document of the world.`);
    return sources;
  }

  find(documentName: string, id: unknown): Data | undefined {
    return this.all(documentName).find(({ _id }) => _id === id);
  }

  reset(): void {
    this.data = seedWorld(this.#seed, this.#packagePacks);
    this.changed();
  }

  /** A burst of writes is saved once. */
  changed(): void {
    if (this.#directory) this.#pendingSave ??= setTimeout(() => this.flush(), SAVE_DELAY);
  }

  flush(): void {
    if (!this.#pendingSave || !this.#directory) return;
    clearTimeout(this.#pendingSave);
    this.#pendingSave = undefined;
    saveWorld(this.#directory, this.data);
  }
}

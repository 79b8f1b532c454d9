import { MINIMUM_FOUNDRY, SYSTEM_ID, VERSION } from "../identity.ts";

const SORT_STEP = 100_000;

/** The fields that Foundry expects of every stored document, embedded ones too. */
export const stamp = (_id: string, compendiumSource: string | null = null) => ({
  _id,
  _stats: {
    // A later build than the host's fails Foundry's migration, and none at all sets off old ones.
    coreVersion: MINIMUM_FOUNDRY,
    systemId: SYSTEM_ID,
    systemVersion: VERSION,
    compendiumSource,
    duplicateSource: null,
    exportSource: null,
    createdTime: null,
    modifiedTime: null,
    lastModifiedBy: null,
  },
});

export const sortAt = (index: number): number => (index + 1) * SORT_STEP;

/** The fields of a document that can stand in a sidebar. */
export const filedIn = (folder: string | null, sort = 0) => ({ folder, sort, ownership: { default: 0 } });

import project from "../package.json" with { type: "json" };
import manifest from "../system.json" with { type: "json" };

export const SYSTEM_ID = manifest.id;
export const VERSION = project.version;
export const MINIMUM_FOUNDRY = manifest.compatibility.minimum;

/** Where Foundry serves the contents of `dist/`. */
export const SERVED_AT = `systems/${SYSTEM_ID}`;

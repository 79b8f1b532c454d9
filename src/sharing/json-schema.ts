import { toJsonSchema } from "@valibot/to-json-schema";
import { pick } from "es-toolkit";
import * as v from "valibot";
import { SHARED_KINDS, type SharedKind } from "./entry.ts";
import { Cover, Page } from "./grimoire.ts";
import { LIMITS } from "./limits.ts";

const TARGET = { target: "draft-2020-12" } as const;

function pageSchema({ kind, keys }: SharedKind) {
  const { $schema: _, ...page } = toJsonSchema(
    v.strictObject({ ...Page.entries, type: v.literal(kind.type) }),
    TARGET,
  );
  const { properties = {} } = toJsonSchema(kind.schema, TARGET);
  const system = { type: "object", properties: pick(properties, keys), additionalProperties: false };
  return { ...page, properties: { ...page.properties, system } };
}

/** The published description of a grimoire file. */
export function grimoireSchema() {
  const { $schema, ...cover } = toJsonSchema(Cover, TARGET);
  const kinds = [...SHARED_KINDS];
  const items = { oneOf: kinds.map(([type]) => ({ $ref: `#/$defs/${type}` })) };
  return {
    $schema,
    title: "Triweave grimoire",
    ...cover,
    properties: { ...cover.properties, entries: { type: "array", maxItems: LIMITS.entries, items } },
    $defs: Object.fromEntries(kinds.map(([type, shared]) => [type, pageSchema(shared)])),
  };
}

import type { AnyMutableObject } from "fvtt-types/utils";
import { WOUND } from "../rules/harm/wounds.ts";
import type { Kind } from "../rules/model/kinds.ts";
import { setAt } from "../rules/paths.ts";
import { entriesOf, migrate, shapeOf } from "../rules/schema/index.ts";
import { fieldsOf } from "./fields.ts";
import { dropSnapshot, takeSnapshot, uuidOf } from "./snapshot.ts";

type DataSchema = foundry.data.fields.DataSchema;

/** The TypeDataModel of an Actor or Item type. */
export function modelOf({ schema }: Kind) {
  return class TriweaveModel extends foundry.abstract.TypeDataModel<
    DataSchema,
    Actor.Implementation | Item.Implementation
  > {
    static override defineSchema(): DataSchema {
      return fieldsOf(entriesOf(schema));
    }

    static override migrateData(source: AnyMutableObject): AnyMutableObject {
      migrate(shapeOf(schema), source);
      return source;
    }

    /** Gives each of an actor's pools its derived maximum, which token bars read. */
    override prepareDerivedData(): void {
      const actor = this.parent;
      if (!(actor instanceof Actor)) return;
      const pools = takeSnapshot(actor).subject?.pools ?? {};
      // Effects of the final phase are still to come.
      dropSnapshot(actor);
      for (const { doc, path, max } of Object.values(pools))
        if (doc === uuidOf(actor) && max !== null)
          setAt(this, path.replace(/^system\.(.*)value$/, "$1max"), max);
      if (pools.wounds) setAt(this, "hp", { value: WOUND.dead - pools.wounds.value, max: WOUND.dead });
    }
  };
}

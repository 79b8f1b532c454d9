import { defineSetting } from "../model/settings.ts";
import { choice, text } from "../schema/index.ts";
import { ENERGY_BASES } from "./price.ts";

export const ENERGY_BASIS = defineSetting({
  id: "weaverEnergyBasis",
  schema: choice(ENERGY_BASES, "weaver.energyBasis"),
});

const table = (id: string, tableId: string) =>
  defineSetting({ id, schema: text(`Compendium.triweave.weaver-tables.RollTable.${tableId}`), table: true });

export const BACKLASH_TABLE = table("weaverBacklashTable", "weaverBacklash00");
export const CRITICAL_TABLE = table("weaverCriticalTable", "weaverCritical00");

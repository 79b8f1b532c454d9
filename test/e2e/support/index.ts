import { test as base } from "@playwright/test";
import type { TableOptions } from "../../../practice-table/server/index.ts";
import { openTable, type Table } from "./table.ts";

export { expect } from "@playwright/test";
export * from "./locators.ts";
export * from "./play.ts";
export type { Seat } from "./seat.ts";
export { demoSeed, openTable, packUuid, type Table } from "./table.ts";

export const test = base.extend<{ tableOptions: Partial<TableOptions>; table: Table }>({
  tableOptions: [{}, { option: true }],
  table: async ({ browser, tableOptions }, use) => {
    await using table = await openTable(browser, tableOptions);
    await use(table);
  },
});

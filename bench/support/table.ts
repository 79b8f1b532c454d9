import { chromium } from "@playwright/test";
import type { TableOptions } from "../../practice-table/server/index.ts";
import { openTable, type Table } from "../../test/e2e/support/table.ts";
import { launchOptions } from "../../tools/chromium.ts";

export { demoSeed, packUuid } from "../../test/e2e/support/table.ts";

/** Runs `measure` at a fresh practice table in Chromium, with the seats that the end-to-end tests use. */
export async function withTable<T>(
  measure: (table: Table) => Promise<T>,
  options?: Partial<TableOptions>,
): Promise<T> {
  await using browser = await chromium.launch(launchOptions());
  await using table = await openTable(browser, options);
  return await measure(table);
}

import { cp, mkdir, mkdtempDisposable, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { chromium } from "@playwright/test";
import { afterAll, expect, onTestFinished } from "vitest";
import { startTable } from "../../../practice-table/server/index.ts";
import { launchOptions } from "../../../tools/chromium.ts";
import { buildTableClient } from "../../../tools/steps/table-client.ts";
import { takeSeat } from "../../e2e/support/seat.ts";

const KIT = "folder0000000001";
const PACK = [
  { _id: KIT, _key: `!folders!${KIT}`, name: "Climbing", type: "Item" },
  { _id: "rope000000000001", _key: "!items!rope000000000001", name: "Rope", type: "tool", folder: KIT },
  { _id: "lamp000000000001", _key: "!items!lamp000000000001", name: "Lamp", type: "tool" },
];

const seed = {
  actors: [
    { name: "Ada", data: { type: "hero" }, owners: ["Player 1"] },
    { name: "Thug", data: { type: "hero" } },
  ],
  scene: {
    name: "Yard",
    tokens: [
      { actor: "Ada", linked: true },
      { actor: "Thug", name: "Left", x: 300 },
      { actor: "Thug", name: "Masked", x: 400, displayName: 0 },
    ],
  },
};

/** Builds the Sketch system and opens a browser. Each call of the result lays a new table for one test. */
export async function sketchTables() {
  const scratch = await mkdtempDisposable(join(tmpdir(), "sketch-system-"));
  const [systemDir, sources] = [join(scratch.path, "system"), join(scratch.path, "sources")];
  await cp(import.meta.dirname, systemDir, { recursive: true });
  await mkdir(sources);
  for (const source of PACK) await writeFile(join(sources, `${source._id}.json`), JSON.stringify(source));
  await compilePack(sources, join(systemDir, "packs/tools"));
  await buildTableClient();
  const browser = await chromium.launch(launchOptions());
  afterAll(() => Promise.all([browser.close(), scratch.remove()]));

  return async () => {
    const table = await startTable({ systemDir, seed });
    const errors: string[] = [];
    onTestFinished(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      await table.close();
      expect(errors).toEqual([]);
    });
    const newPage = async () => {
      const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
      context.setDefaultTimeout(15_000);
      context.on("weberror", (error) => errors.push(error.error().message));
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("request", (request) => request.url().startsWith(table.url) || errors.push(request.url()));
      return context.newPage();
    };
    return {
      url: table.url,
      newPage,
      seat: async (user: string) => takeSeat(await newPage(), table.url, user),
    };
  };
}

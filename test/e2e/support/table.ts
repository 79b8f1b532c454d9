import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Browser, BrowserContextOptions, Page } from "@playwright/test";
import { once } from "es-toolkit";
import { type Fault, startTable, type TableOptions } from "../../../practice-table/server/index.ts";
import { demoWorld } from "../../../src/cli/demo-world.ts";
import { loadPacks } from "../../../tools/packs/load.ts";
import { DIST } from "../../../tools/paths.ts";
import { type Seat, takeSeat } from "./seat.ts";

const VIEWPORT = { width: 1440, height: 900 };

const packs = once(() => loadPacks());

/** A fresh copy of the demo world's seed. */
export const demoSeed = () => demoWorld(packs());

/** The compendium UUID of `<pack>/<file name>`, for a seed or for `fromUuid`. */
export function packUuid(reference: string): string {
  const [name, file] = reference.split("/");
  const pack = packs().get(name);
  const document = pack?.documents.get(file);
  if (!document) throw new Error(`The packs have no ${reference}.`);
  return `Compendium.triweave.${name}.${pack.meta.type}.${document._id}`;
}

/** A key that reached the page without going through `localize`, which would have logged it. */
const shownKeys = (page: Page) =>
  page.evaluate(() => document.body.innerText.match(/\b(TRIWEAVE|TYPES)\.\w[\w.]*/g) ?? []);

export type Table = Awaited<ReturnType<typeof openTable>>;

/** An in-memory practice table on the built `dist/`. Closing it throws if any seat saw an error. */
export async function openTable(browser: Browser, options: Partial<TableOptions> = {}) {
  if (!existsSync(join(DIST, "system.json"))) throw new Error("There is no built system: run npm run build.");
  const server = await startTable({ systemDir: DIST, seed: demoSeed(), ...options });
  const pages: { user: string; page: Page }[] = [];
  const errors: string[] = [];
  const expected: RegExp[] = [];

  return {
    url: server.url,
    reset: () => server.reset(),
    failNext: (fault: Fault) => server.failNext(fault),

    /** Lets errors that match pass, in every seat. */
    expectError: (pattern: RegExp) => void expected.push(pattern),

    /** Joins as `user`, in a browser context of their own. */
    async seat(user: string, contextOptions: BrowserContextOptions = {}): Promise<Seat> {
      const page = await browser.newPage({ viewport: VIEWPORT, reducedMotion: "reduce", ...contextOptions });
      pages.push({ user, page });
      page.on("pageerror", (error) => errors.push(`${user}: ${error.stack ?? error.message}`));
      page.on("console", (message) => {
        if (message.type() === "error") errors.push(`${user}: ${message.text()} (${message.location().url})`);
      });
      return takeSeat(page, server.url, user);
    },

    async [Symbol.asyncDispose]() {
      for (const { user, page } of pages.filter((seated) => !seated.page.isClosed())) {
        for (const key of await shownKeys(page))
          errors.push(`${user}: Missing translation: ${key} is on the page`);
        await page.close();
      }
      await server.close();
      const surprises = new Set(errors.filter((error) => !expected.some((pattern) => pattern.test(error))));
      if (surprises.size > 0) throw new Error(`Errors at the table:\n${[...surprises].join("\n")}`);
    },
  };
}

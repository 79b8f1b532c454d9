import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { sumBy } from "es-toolkit";
import { listFiles } from "../tools/files.ts";
import { SERVED_AT } from "../tools/identity.ts";
import { DIST } from "../tools/paths.ts";
import type { Figure } from "./support/measure.ts";
import { withTable } from "./support/table.ts";

const gzippedKilobytes = (files: string[]) =>
  sumBy(files, (file) => gzipSync(readFileSync(join(DIST, file))).length) / 1000;

/** Counts what a GM's browser really fetches, so a lazy chunk that start-up asks for is counted too. */
export default async function (): Promise<Figure[]> {
  const fetched = await withTable(async (table) => {
    const gm = await table.seat("Gamemaster");
    const urls = new Set<string>();
    gm.on("request", (request) => urls.add(request.url()));
    await gm.reload();
    await gm.waitForLoadState("networkidle");
    return (file: string) => urls.has(`${table.url}${SERVED_AT}/${file}`);
  });
  const scripts = listFiles(DIST, "**/*.js");
  if (!scripts.some(fetched)) throw new Error("The browser fetched none of the system's scripts.");
  return [
    {
      what: "JavaScript loaded at start, gzipped",
      value: gzippedKilobytes(scripts.filter(fetched)),
      unit: "kB",
      atMost: 70,
    },
    {
      what: "JavaScript loaded on demand, gzipped",
      value: gzippedKilobytes(scripts.filter((file) => !fetched(file))),
      unit: "kB",
    },
  ];
}

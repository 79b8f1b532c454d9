import { median, range } from "es-toolkit";
import { gather, toJson } from "../src/sharing/index.ts";
import { loadPacks } from "../tools/packs/load.ts";
import type { Figure } from "./support/measure.ts";
import { withTable } from "./support/table.ts";

const SPELLS = 10_000;
const EPITHETS = "Lesser Greater Swift Silent Ancient Hollow Gilded Bitter Radiant Veiled".split(" ");
const QUERIES = ["fireball", "greater ligthning", "ward silent 12", "elementalism"];

function grimoire(): string {
  const { entries: starters } = gather([...loadPacks().get("weaver-spells")!.documents.values()]);
  const entries = range(SPELLS).map((index) => {
    const starter = starters[index % starters.length];
    const epithet = EPITHETS[Math.floor(index / starters.length) % EPITHETS.length];
    return { ...starter, name: `${epithet} ${starter.name} ${index}` };
  });
  return toJson({ title: "Great Library", author: "", licence: "", entries });
}

/** Runs in the page. Times each key from its press until the frame that shows its results has been painted. */
function timeKeys() {
  const browser = foundry.applications.instances.get("triweave-browser");
  browser.element.addEventListener("keydown", ({ timeStamp }) => {
    globalThis.keyTime = new Promise((resolve) =>
      Hooks.once("renderBrowserWindow", () =>
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp))),
      ),
    );
  });
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export default (): Promise<Figure[]> =>
  withTable(async (table) => {
    const gm = await table.seat("Gamemaster");
    gm.setDefaultTimeout(300_000);
    const press = (name: string) =>
      gm.locator("#compendium").getByRole("button", { name, exact: true }).click();
    await gm.getByRole("tab", { name: /Compendi/ }).click();

    await press("Import");
    const importer = gm.locator(".tw-preview");
    const file = { name: "library.json", mimeType: "application/json", buffer: Buffer.from(grimoire()) };
    const previewing = await timed(async () => {
      await importer.locator("[type=file]").setInputFiles(file);
      await importer.getByText(`To write: ${SPELLS}`).waitFor();
    });
    const writing = await timed(async () => {
      await importer.getByRole("button", { name: "Import", exact: true }).click();
      await importer.getByText(`Added ${SPELLS} and`).waitFor();
    });

    await gm.reload();
    await gm.getByRole("tab", { name: /Compendi/ }).click();
    const opening = await timed(async () => {
      await press("Browse");
      await gm.locator(".tw-browser .tw-row").first().waitFor();
    });
    await gm.locator(".tw-browser [name=actor]").selectOption({ label: "Ilsabet" });
    await gm.locator(".tw-browser [name=search]").focus();
    await gm.locator(".tw-browser [name=fits]").waitFor();
    await gm.evaluate(timeKeys);

    // Each query is typed and rubbed out. A key's time is its median over three rounds.
    const keys = QUERIES.flatMap((query) => [...query.split(""), ...query.split("").fill("Backspace")]);
    const times: number[][] = keys.map(() => []);
    for (const _ of range(3))
      for (const [index, key] of keys.entries()) {
        await gm.keyboard.press(key);
        times[index].push(await gm.evaluate(() => globalThis.keyTime));
      }
    const each = times.map((samples) => median(samples));
    return [
      { what: "A keystroke over 10,000 spells, median", value: median(each), unit: "ms", atMost: 50 },
      { what: "The slowest keystroke", value: Math.max(...each), unit: "ms", atMost: 50 },
      { what: "Open the browser on 10,000 spells", value: opening, unit: "ms" },
      { what: "Preview an import of 10,000 spells", value: previewing, unit: "ms" },
      { what: "Write them to a compendium", value: writing, unit: "ms" },
    ];
  });

import { range } from "es-toolkit";
import { gather, toJson } from "../src/sharing/index.ts";
import { loadPacks } from "../tools/packs/load.ts";
import type { Figure } from "./support/measure.ts";
import { stopwatch } from "./support/stopwatch.ts";
import { withTable } from "./support/table.ts";

const SPELLS = 10_000;
const EPITHETS = "Lesser Greater Swift Silent Ancient Hollow Gilded Bitter Radiant Veiled".split(" ");
/** What the search box holds before and after an input. Each redraws the whole list. */
const KEYS = {
  "the first letter": ["", "f"],
  "a word that thousands match": ["greate", "elemental"],
  "two words, one misspelt": ["greater", "greater ligthning"],
  "three words out of order": ["lash swift", "lash swift 12"],
  "clearing the box": ["z", ""],
};

function grimoire(): string {
  const { entries: starters } = gather([...loadPacks().get("weaver-spells")!.documents.values()]);
  const entries = range(SPELLS).map((index) => {
    const starter = starters[index % starters.length];
    const epithet = EPITHETS[Math.floor(index / starters.length) % EPITHETS.length];
    return { ...starter, name: `${epithet} ${starter.name} ${index}` };
  });
  return toJson({ title: "Great Library", author: "", licence: "", entries });
}

/** Runs in the page. */
const type = (query: string) =>
  timed(() => {
    const drawn = new Promise((resolve) => Hooks.once("renderBrowserWindow", resolve));
    const box = Object.assign(document.querySelector(".tw-browser [name=search]"), { value: query });
    box.dispatchEvent(new InputEvent("input", { bubbles: true }));
    return drawn;
  });

async function elapsed(work: () => Promise<unknown>): Promise<number> {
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
    const previewing = await elapsed(async () => {
      await importer.locator("[type=file]").setInputFiles(file);
      await importer.getByText(`To write: ${SPELLS}`).waitFor();
    });
    const writing = await elapsed(async () => {
      await importer.getByRole("button", { name: "Import", exact: true }).click();
      await importer.getByText(`Added ${SPELLS} and`).waitFor();
    });

    await gm.reload();
    await gm.getByRole("tab", { name: /Compendi/ }).click();
    const opening = await elapsed(async () => {
      await press("Browse");
      await gm.locator(".tw-browser .tw-row").first().waitFor();
    });
    await gm.locator(".tw-browser [name=actor]").selectOption({ label: "Ilsabet" });
    await gm.locator(".tw-browser [name=fits]").waitFor();

    const keystrokes: Figure[] = [];
    for (const [what, [from, to]] of Object.entries(KEYS)) {
      const before = () => gm.locator(".tw-browser [name=search]").fill(from);
      const timing = { what: `Search 10,000 spells: ${what}`, atMost: 50, before, argument: to, act: type };
      keystrokes.push(await stopwatch(gm, timing));
    }
    return [
      ...keystrokes,
      { what: "Open the browser on 10,000 spells", value: opening, unit: "ms" },
      { what: "Preview an import of 10,000 spells", value: previewing, unit: "ms" },
      { what: "Write them to a compendium", value: writing, unit: "ms" },
    ];
  });

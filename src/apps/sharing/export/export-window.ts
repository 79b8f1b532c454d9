import { kebabCase } from "es-toolkit";
import { say } from "../../../casting/reader.ts";
import { settingOf } from "../../../data/settings.ts";
import { t } from "../../../rules/text.ts";
import { ENERGY_BASIS } from "../../../rules/weaver/settings.ts";
import { type Entry, type Grimoire, type Source, toCsv, toJson, toMarkdown } from "../../../sharing/index.ts";
import type { Row } from "../../views/view.ts";
import { typeName } from "../shelves.ts";
import { type Page, SharingWindow } from "../window.ts";
import { gatherItems } from "./gathering.ts";
import { type Selection, selectionOf, selections } from "./selections.ts";

const energyBasis = () => settingOf(ENERGY_BASIS);

const GRIMOIRE = { id: "json", mime: "application/json", write: toJson };
const FORMATS = [
  GRIMOIRE,
  { id: "csv", mime: "text/csv", write: (book: Grimoire) => toCsv(book, { energyBasis: energyBasis() }) },
  {
    id: "md",
    mime: "text/markdown",
    write: (book: Grimoire) => toMarkdown(book, { say, typeName, energyBasis: energyBasis() }),
  },
];

const LICENCES = ["CC0 1.0", "CC BY 4.0", "CC BY-SA 4.0", "CC BY-NC 4.0"];

const rowOf = ({ name, img, type }: Source): Row => ({
  name,
  img: img ?? undefined,
  tags: [{ label: typeName(type) }],
});

export class ExportWindow extends SharingWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["tw-export"],
    window: { title: "TRIWEAVE.export.window", icon: "fa-solid fa-file-export", resizable: true },
    position: { width: 540, height: 600 },
  };

  readonly #selections: Promise<Selection[]>;
  #gathered: { from: Selection; entries: Entry[]; skipped: Source[] } | undefined;

  constructor(start?: { actor: string } | { items: string[] }) {
    super();
    const actor = start && "actor" in start ? start.actor : undefined;
    const chosen = start && "items" in start ? [selectionOf(start.items)] : [];
    this.#selections = Promise.all(chosen).then((first) => [...first, ...selections(actor)]);
    this.choices = { what: actor ?? "", author: game.user.name };
  }

  #format() {
    return FORMATS.find(({ id }) => id === this.choices.format) ?? GRIMOIRE;
  }

  #title(from: Selection): string {
    return String(this.choices.title ?? from.title);
  }

  /** Gathers afresh, in case something was edited while the window was open. */
  async #save(from: Selection): Promise<void> {
    const { entries } = await gatherItems(await from.items());
    const { id, mime, write } = this.#format();
    const title = this.#title(from).trim();
    const book = { title, author: this.text("author").trim(), licence: this.text("licence").trim(), entries };
    const name = kebabCase(title.replaceAll(/['’]/g, "")).slice(0, 80) || say(t("export.fileName"));
    foundry.utils.saveDataToFile(write(book), mime, `${name}.${id}`);
  }

  protected override async page(): Promise<Page> {
    const all = await this.#selections;
    const from = all.find(({ value }) => value === this.choices.what) ?? all[0];
    if (!from) return { fields: [], sections: [{ empty: t("export.nothing") }], actions: [] };
    if (this.#gathered?.from !== from) this.#gathered = { from, ...(await gatherItems(await from.items())) };
    const { entries, skipped } = this.#gathered;
    const { id: format } = this.#format();
    const formats = FORMATS.map(({ id }) => ({ value: id, label: t(`export.formats.${id}`) }));
    const credits: Page["fields"] = [
      { name: "title", type: "text", label: t("export.title"), value: this.#title(from) },
      { name: "author", type: "text", label: t("export.author") },
      { name: "licence", type: "text", label: t("export.licence"), suggestions: LICENCES },
    ];
    const leftOut = { title: t("export.skipped"), rows: this.bounded("skipped", skipped, rowOf) };
    return {
      fields: [
        { name: "what", type: "select", label: t("export.what"), value: from.value, options: all },
        { name: "format", type: "select", label: t("export.format"), value: format, options: formats },
        ...(format === "csv" ? [] : credits),
      ],
      sections: [
        {
          title: t("export.entries"),
          hint: t(`export.hints.${format}`),
          rows: this.bounded("entries", entries, rowOf),
          empty: t("export.nothing"),
        },
        ...(skipped.length ? [leftOut] : []),
      ],
      status: t("export.count", { count: entries.length, skipped: skipped.length }),
      actions: [
        {
          label: t("export.save"),
          icon: "download",
          disabled: entries.length ? undefined : t("export.nothing"),
          call: () => this.#save(from),
        },
      ],
    };
  }
}

import { actorAt } from "../../../casting/lookup.ts";
import { say } from "../../../casting/reader.ts";
import { sameName } from "../../../rules/names.ts";
import { t, type Text } from "../../../rules/text.ts";
import { Aspect, Discipline } from "../../../rules/weaver/items.ts";
import {
  EXTENSIONS,
  LIMITS,
  read,
  type Reading,
  refused,
  tooLarge,
  unreadable,
} from "../../../sharing/index.ts";
import { isControl } from "../../shared/fields.ts";
import type { Section } from "../../views/view.ts";
import { findItems } from "../shelves.ts";
import type { Page } from "../window.ts";
import { type Destination, destinationsOf, NEW } from "./destinations.ts";
import { type Plan, stored } from "./plan.ts";
import { PreviewWindow } from "./preview-window.ts";

const isLore = ({ type }: { type: string }) => type === Discipline.type || type === Aspect.type;

const isRefused = ({ problems, invalid }: Reading) => problems.length > 0 && !invalid.length;

const creditsOf = ({ title, author, licence }: Reading): Section => ({
  ledger: Object.entries({ title, author, licence }).flatMap(([id, value]) =>
    value ? { label: t(`export.${id}`), value } : [],
  ),
});

/** Takes a file that is chosen, dropped or pasted. */
export class ImportWindow extends PreviewWindow {
  readonly #opener: string;
  #input: File | string = "";
  #reading: Reading | undefined;

  constructor(actor = "") {
    super({ window: { title: "TRIWEAVE.import.title", icon: "fa-solid fa-file-import" } });
    this.#opener = actor;
  }

  #destinations(): Destination[] {
    if (!this.#reading || isRefused(this.#reading)) return [];
    return destinationsOf(this.#reading, this.#opener, (uuid) => (this.choices.destination = uuid));
  }

  async #read(input: File | string): Promise<Reading> {
    if (typeof input !== "string" && input.size > LIMITS.bytes) return refused(tooLarge());
    const own = actorAt(this.#opener)?.items.filter(isLore) ?? [];
    // Of two that share a name the later counts, so the nearest go last.
    const known = [...(await findItems(isLore)), ...own].reverse().map(stored);
    const onProgress = (done: number, total: number) =>
      this.#input === input ? this.showProgress("import.reading", done, total) : undefined;
    if (typeof input === "string") return read(input, { known, onProgress });
    // A folder can be dropped, and a file moved after it was chosen.
    const bytes = await input.bytes().catch(() => undefined);
    return bytes ? read(bytes, { known, onProgress, fileName: input.name }) : refused(unreadable());
  }

  async #take(input: File | string): Promise<void> {
    if (this.writing) return;
    this.#input = input;
    this.#reading = undefined;
    this.forget();
    const reading = input ? await this.#read(input) : undefined;
    if (this.#input !== input) return;
    this.#reading = reading;
    const fileName = typeof input === "string" ? "" : input.name.replace(/\.[^.]*$/, "");
    const title = reading?.actors[0]?.name || reading?.title || fileName || say(t("import.untitled"));
    const places = this.#destinations();
    const place =
      places.find(({ value }) => value === this.#opener) ??
      places.find(({ name }) => name !== undefined && sameName(name, title)) ??
      places[0];
    this.choices = { title, destination: place?.value ?? "", pasted: typeof input === "string" ? input : "" };
    this.forget();
    await this.render();
  }

  protected override async makePlan(): Promise<Plan | undefined> {
    return this.#destinations()
      .find(({ value }) => value === this.choices.destination)
      ?.plan(this.text("title"));
  }

  protected override onChoice(name: string): void {
    if (name === "pasted") return void this.#take(this.text("pasted"));
    this.forget();
    super.onChoice(name);
  }

  #idleReason(): Text {
    if (!this.#reading) return t("import.start");
    return t(isRefused(this.#reading) ? "import.refused" : "import.nowhere");
  }

  protected override async page(): Promise<Page> {
    const idle = this.#idleReason();
    const { sections, ...preview } = await this.preview(t("import.import"), idle);
    const reading = this.#reading;
    const options = this.#destinations().map(({ value, label }) => ({ value, label }));
    const fields: Page["fields"] = [{ name: "pasted", type: "lines", label: t("import.paste") }];
    if (options.length)
      fields.push({ name: "destination", type: "select", label: t("import.into"), options });
    if (options.length && this.choices.destination === NEW && !reading?.actors.length)
      fields.push({ name: "title", type: "text", label: t("import.packTitle") });
    const problems = reading && isRefused(reading) ? reading.problems : [];
    const waiting = {
      problems: problems.map((remark) => t("import.problem", { ...remark })),
      empty: preview.progress ? undefined : idle,
    };
    return {
      ...preview,
      accent: actorAt(this.text("destination") || this.#opener)?.type,
      intake: {
        accept: EXTENSIONS.join(),
        chosen: typeof this.#input === "string" ? undefined : this.#input.name,
      },
      fields: fields.map((field) => ({ ...field, readonly: this.writing })),
      sections: reading && sections.length ? [creditsOf(reading), ...sections] : [waiting],
    };
  }

  #takeFile(event: Event, files: FileList | null | undefined): void {
    const [file] = files ?? [];
    if (!file) return;
    event.preventDefault();
    void this.#take(file);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => this.#takeFile(event, event.dataTransfer?.files));
    element.addEventListener("change", (event) => {
      const { target } = event;
      if (!isControl(target) || !("files" in target) || !target.files) return;
      this.#takeFile(event, target.files);
      // The same file may be chosen again once it has been put right.
      target.value = "";
    });
  }
}

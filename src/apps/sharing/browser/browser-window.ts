import { omit } from "es-toolkit";
import { snapshotOf, uuidOf } from "../../../data/snapshot.ts";
import { traditionOf } from "../../../rules/registry.ts";
import { t } from "../../../rules/text.ts";
import { exportFrom } from "../connect.ts";
import { actorsWhere, foreignTo } from "../shelves.ts";
import { type Page, SharingWindow } from "../window.ts";
import { barriersOf } from "./barriers.ts";
import { MAGIC, narrow } from "./filters.ts";
import { type Listing, loadListings } from "./listings.ts";
import { rowOf, type Shopper } from "./rows.ts";
import { search } from "./search.ts";

const ITEM_HOOKS = ["createItem", "updateItem", "deleteItem"] as const;
const SHELF_HOOKS = ["updateCompendium", "triweave.settingsChanged"] as const;
const ACTOR_HOOKS = ["updateActor", "deleteActor"] as const;

/** One window over every Item in the world and its compendia. */
export class BrowserWindow extends SharingWindow {
  static override DEFAULT_OPTIONS = {
    id: "triweave-browser",
    classes: ["tw-browser"],
    window: { title: "TRIWEAVE.browser.title", icon: "fa-solid fa-magnifying-glass", resizable: true },
    position: { width: 660, height: 700 },
  };

  static #only: BrowserWindow | undefined;

  static async open(type = MAGIC, actor = ""): Promise<void> {
    const browser = (BrowserWindow.#only ??= new BrowserWindow());
    browser.choices = { type, actor };
    await browser.render({ force: true });
    browser.element.querySelector<HTMLElement>("[name=search]")?.focus();
  }

  #listings: Promise<Listing[]> | undefined;
  /** Kept between keystrokes, under the filters that gave it. */
  #narrowed: (ReturnType<typeof narrow> & { filters: string; from: Listing[] }) | undefined;

  readonly #redraw = foundry.utils.debounce(() => {
    this.#narrowed = undefined;
    void this.render();
  }, 50);

  readonly #restock = () => {
    this.#listings = undefined;
    this.#redraw();
  };

  readonly #onItem = ({ parent }: Item.Implementation) => (parent ? this.#redraw() : this.#restock());

  #narrow(from: Listing[], shopper: Shopper | undefined) {
    const filters = JSON.stringify(omit(this.choices, ["search"]));
    if (this.#narrowed?.filters === filters && this.#narrowed.from === from) return this.#narrowed;
    const usable = shopper ? from.filter((listing) => !foreignTo(shopper.actor, listing)) : from;
    const { listings, fields } = narrow(usable, this.choices);
    const barriers = this.choices.fits ? shopper?.barriers : undefined;
    const fitting = barriers ? listings.filter((listing) => !barriers(listing).length) : listings;
    return (this.#narrowed = { filters, from, listings: fitting, fields });
  }

  protected override async page(): Promise<Page> {
    const all = await (this.#listings ??= loadListings());
    const actors = actorsWhere(({ isOwner }) => isOwner, this.text("actor"));
    const actor = actors.find(({ uuid }) => uuid === this.choices.actor);
    const shopper = actor && { actor, barriers: barriersOf(snapshotOf(actor).doc) };
    const { listings, fields } = this.#narrow(all, shopper);
    const found = search(listings, this.text("search"));
    const characters = actors.map((each) => ({ value: uuidOf(each), label: each.name }));
    return {
      accent: traditionOf(this.text("tradition") || this.text("type")) ?? actor?.type,
      fields: [
        { name: "search", type: "text", label: t("sheet.search") },
        {
          name: "actor",
          type: "select",
          label: t("browser.actor"),
          options: [{ value: "", label: t("browser.nobody") }, ...characters],
        },
        ...(actor ? [{ name: "fits", type: "toggle", label: t("browser.fits") } as const] : []),
        ...fields,
      ],
      sections: [
        { rows: this.bounded("found", found, (item) => rowOf(item, shopper)), empty: t("browser.nothing") },
      ],
      status: t("browser.found", { count: found.length }),
      actions: [
        {
          label: t("browser.export"),
          icon: "file-export",
          disabled: found.length ? undefined : t("export.nothing"),
          call: () => exportFrom({ items: found.map(({ uuid }) => uuid) }),
        },
      ],
    };
  }

  protected override onChoice(name: string): void {
    super.onChoice(name);
    this.element.querySelector(".tw-panel")?.scrollTo(0, 0);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    for (const hook of ITEM_HOOKS) Hooks.on(hook, this.#onItem);
    for (const hook of SHELF_HOOKS) Hooks.on(hook, this.#restock);
    for (const hook of ACTOR_HOOKS) Hooks.on(hook, this.#redraw);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    for (const hook of ITEM_HOOKS) Hooks.off(hook, this.#onItem);
    for (const hook of SHELF_HOOKS) Hooks.off(hook, this.#restock);
    for (const hook of ACTOR_HOOKS) Hooks.off(hook, this.#redraw);
    BrowserWindow.#only = undefined;
  }
}

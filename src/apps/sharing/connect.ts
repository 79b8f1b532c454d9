import { itemKind } from "../../rules/registry.ts";

// Loaded at start. Each window is fetched when it is first opened.

const browse = async (type?: string, actor?: string) =>
  (await import("./browser/browser-window.ts")).BrowserWindow.open(type, actor);

const importTo = async (actor?: string) =>
  new (await import("./import/import-window.ts")).ImportWindow(actor).render({ force: true });

const refresh = async (actor: Actor.Implementation) =>
  new (await import("./import/refresh-window.ts")).RefreshWindow(actor).render({ force: true });

/** Opens the export window on an actor's list, on some Items, or on nothing yet. */
export const exportFrom = async (start?: { actor: string } | { items: string[] }) =>
  new (await import("./export/export-window.ts")).ExportWindow(start).render({ force: true });

const ICONS = {
  browse: "fa-solid fa-magnifying-glass",
  import: "fa-solid fa-file-import",
  export: "fa-solid fa-file-export",
  refresh: "fa-solid fa-arrows-rotate",
};
type Errand = keyof typeof ICONS;

interface Sheet<Shown> {
  document: Shown;
  isEditable: boolean;
}

function control<Shown>(id: Errand, visible: (sheet: Sheet<Shown>) => boolean, act: (shown: Shown) => unknown) {
  return {
    action: `triweave-${id}`,
    icon: ICONS[id],
    label: `TRIWEAVE.menu.${id}`,
    visible(this: Sheet<Shown>) {
      return visible(this);
    },
    handler(this: Sheet<Shown>) {
      void act(this.document);
    },
  };
}

const menuOf = <Shown>(...controls: ReturnType<typeof control<Shown>>[]) => ({
  controls,
  actions: Object.fromEntries(controls.map(({ action, handler }) => [action, handler])),
});

const writable = ({ document, isEditable }: Sheet<Actor.Implementation>) => isEditable && !document.pack;

/** What the menu in a sheet's title bar offers. */
export const ACTOR_MENU = menuOf<Actor.Implementation>(
  control("import", writable, ({ uuid }) => importTo(uuid)),
  control(
    "export",
    ({ document }) => !document.limited && !document.pack,
    ({ uuid }) => exportFrom({ actor: uuid }),
  ),
  control("refresh", writable, refresh),
);

export const ITEM_MENU = menuOf<Item.Implementation>(
  control(
    "export",
    ({ document }) => !document.limited && itemKind(document.type)?.shareable === true,
    ({ uuid }) => exportFrom({ items: [uuid] }),
  ),
);

function directoryButton(id: Errand, act: () => unknown): HTMLElement {
  const button = Object.assign(document.createElement("button"), { type: "button" });
  const icon = Object.assign(document.createElement("i"), { className: ICONS[id], inert: true });
  button.append(icon, game.i18n.localize(`TRIWEAVE.directory.${id}`));
  button.addEventListener("click", () => void act());
  return button;
}

function addButtons(_directory: unknown, element: HTMLElement): void {
  // A directory may redraw its list and keep its header.
  if (element.querySelector(".tw-directory")) return;
  const row = Object.assign(document.createElement("div"), { className: "tw-directory" });
  row.append(
    directoryButton("browse", browse),
    directoryButton("import", importTo),
    directoryButton("export", exportFrom),
  );
  element.querySelector(".header-actions")?.append(row);
}

export function connectSharing(): void {
  Hooks.on("triweave.browse", (type, actor) => void browse(type, actor));
  Hooks.on("renderCompendiumDirectory", addButtons);
  Hooks.on("renderItemDirectory", addButtons);
}

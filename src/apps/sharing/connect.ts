import { uuidOf } from "../../data/snapshot.ts";
import { itemKind } from "../../rules/registry.ts";
import { t } from "../../rules/text.ts";
import { addDirectoryButton } from "../shared/directory-button.ts";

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
  browse: "magnifying-glass",
  import: "file-import",
  export: "file-export",
  refresh: "arrows-rotate",
};
type Errand = keyof typeof ICONS;

interface Sheet<Shown> {
  document: Shown;
  isEditable: boolean;
}

function control<Shown>(
  id: Errand,
  visible: (sheet: Sheet<Shown>) => boolean,
  act: (shown: Shown) => unknown,
) {
  return {
    action: `triweave-${id}`,
    icon: `fa-solid fa-${ICONS[id]}`,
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
  control("import", writable, (actor) => importTo(uuidOf(actor))),
  control(
    "export",
    ({ document }) => !document.limited && !document.pack,
    (actor) => exportFrom({ actor: uuidOf(actor) }),
  ),
  control("refresh", writable, refresh),
);

export const ITEM_MENU = menuOf<Item.Implementation>(
  control(
    "export",
    ({ document }) => !document.limited && itemKind(document.type)?.shareable === true,
    (item) => exportFrom({ items: [uuidOf(item)] }),
  ),
);

function addButtons(_directory: unknown, element: HTMLElement): void {
  addDirectoryButton(element, ICONS.browse, t("directory.browse"), () => browse());
  addDirectoryButton(element, ICONS.import, t("directory.import"), () => importTo());
  addDirectoryButton(element, ICONS.export, t("directory.export"), () => exportFrom());
}

export function connectSharing(): void {
  Hooks.on("triweave.browse", (type, actor) => void browse(type, actor));
  Hooks.on("renderCompendiumDirectory", addButtons);
  Hooks.on("renderItemDirectory", addButtons);
}

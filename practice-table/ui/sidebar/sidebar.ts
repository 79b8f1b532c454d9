import { game } from "../../client/game.ts";
import { Hooks } from "../../client/hooks.ts";
import { button } from "../chrome/controls.ts";
import { live } from "../chrome/live.ts";
import { h, icon, type Child } from "../dom.ts";
import { TEXT } from "../strings.ts";
import { chat } from "./chat-log.ts";
import { combatTracker } from "./combat-tracker.ts";
import { compendiumDirectory } from "./compendia.ts";
import { directory } from "./directory.ts";
import { settingsTab } from "./settings.ts";

const TABS = {
  chat: "comments",
  combat: "hand-fist",
  actors: "user",
  items: "suitcase",
  journal: "book-open",
  compendium: "book-atlas",
  settings: "gears",
} as const;

type TabName = keyof typeof TABS;
const isTab = (name: string): name is TabName => name in TABS;
const NAMES = Object.keys(TABS).filter(isTab);

const panel = (name: TabName) =>
  h("section", { id: name, class: "sidebar-tab", role: "tabpanel", "aria-label": TEXT.sidebar[name] });

/** Systems add their buttons in the render hook, so it fires after every redraw, as it does in core. */
function hooked(name: TabName, className: string, draw: () => Child[]): HTMLElement {
  return live(panel(name), draw, (element) => {
    Hooks.callAll(`render${className}`, { id: name, tabName: name, element }, element, {}, {});
  });
}

class Sidebar {
  readonly element = h("aside", { id: "sidebar", class: "pt-sidebar", "aria-label": TEXT.sidebar.label });
  readonly tabGroups = { primary: "chat" };

  mount(): HTMLElement {
    const tabs = NAMES.map((name) => {
      const label = TEXT.sidebar[name];
      const attributes = { role: "tab", class: "pt-quiet", "aria-controls": name, "aria-label": label };
      return button(
        { ...attributes, "data-tooltip-text": label },
        () => this.changeTab(name),
        icon(TABS[name]),
      );
    });
    this.element.append(
      h("div", { role: "tablist" }, ...tabs),
      chat.mount(panel("chat")),
      hooked("combat", "CombatTracker", combatTracker),
      hooked("actors", "ActorDirectory", () => directory("Actor", game.actors.contents)),
      hooked("items", "ItemDirectory", () => directory("Item", game.items.contents)),
      hooked("journal", "JournalDirectory", () => directory("JournalEntry", game.journal.contents)),
      hooked("compendium", "CompendiumDirectory", compendiumDirectory),
      hooked("settings", "Settings", settingsTab),
    );
    this.changeTab("chat");
    return this.element;
  }

  changeTab(name: string): void {
    if (!isTab(name)) throw new Error(`The practice table has no sidebar tab "${name}".`);
    this.tabGroups.primary = name;
    for (const tab of this.element.querySelectorAll(":scope > [role=tablist] > *")) {
      tab.ariaSelected = String(tab.getAttribute("aria-controls") === name);
    }
    for (const section of this.element.querySelectorAll<HTMLElement>(":scope > .sidebar-tab")) {
      section.hidden = section.id !== name;
    }
    if (name === "chat") chat.scrollBottom();
    Hooks.callAll("changeSidebarTab", { id: name, tabName: name });
  }
}

export const sidebar = new Sidebar();

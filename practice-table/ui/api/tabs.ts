export interface Tab {
  id: string;
  label?: string;
  icon?: string;
  cssClass?: string;
}

export interface TabsConfiguration {
  tabs: Tab[];
  initial?: string | null;
  labelPrefix?: string | null;
}

export function describeTabs(group: string, config: TabsConfiguration, activeId: string | null) {
  const entries = config.tabs.map((tab) => {
    const active = tab.id === activeId;
    const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
    const label = tab.label ?? (config.labelPrefix ? `${config.labelPrefix}.${tab.id}` : undefined);
    return [tab.id, { ...tab, group, active, cssClass, label }] as const;
  });
  return Object.fromEntries(entries);
}

/** Like core, this finds links only inside an element of class `tabs`. */
export function showTab(content: HTMLElement, tab: string, group: string): void {
  const links = [...content.querySelectorAll<HTMLElement>(`.tabs [data-group="${group}"][data-tab]`)];
  if (!links.some((link) => link.dataset.tab === tab)) {
    throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
  }
  for (const link of links) {
    const active = link.classList.toggle("active", link.dataset.tab === tab);
    if (link instanceof HTMLButtonElement) link.ariaPressed = String(active);
  }
  for (const panel of content.querySelectorAll<HTMLElement>(`.tab[data-group="${group}"]`)) {
    panel.classList.toggle("active", panel.dataset.tab === tab);
  }
}

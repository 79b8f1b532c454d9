const KEY = "practice-table.theme";

function show(dark: boolean): void {
  document.body.classList.toggle("theme-dark", dark);
  document.body.classList.toggle("theme-light", !dark);
}

/** The browser's preference holds until the user picks a theme. */
export function applyTheme(): void {
  const chosen = localStorage.getItem(KEY);
  show(chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
}

export function toggleTheme(): void {
  localStorage.setItem(KEY, document.body.classList.contains("theme-dark") ? "light" : "dark");
  applyTheme();
}

import gameIcons from "@iconify-json/game-icons/icons.json" with { type: "json" };
import { type Plugin, defineConfig } from "vite";

/** Foundry's default artwork is not ours to ship, so a game icon stands at each of its paths. */
const CORE_ICONS = {
  aura: "aura",
  book: "book-cover",
  "d20-grey": "dice-twenty-faces-twenty",
  "dice-target": "dice-target",
  "item-bag": "swap-bag",
  "mystery-man": "cowled",
  skull: "death-skull",
} as const;

const coreIcons: Plugin = {
  name: "core-icons",
  generateBundle() {
    for (const [name, icon] of Object.entries(CORE_ICONS)) {
      const source = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512" color="#8a8494">${gameIcons.icons[icon].body}</svg>`;
      this.emitFile({ type: "asset", fileName: `icons/svg/${name}.svg`, source });
    }
  },
};

export default defineConfig({
  root: import.meta.dirname,
  logLevel: "warn",
  plugins: [coreIcons],
  // Foundry finds rolls, hooks and sheets by the names of classes, and unminified traces are easier to read.
  build: {
    outDir: "../build/table",
    emptyOutDir: true,
    target: "chrome146",
    minify: false,
    chunkSizeWarningLimit: 2000,
    rolldownOptions: { output: { keepNames: true } },
  },
});

import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { uniqBy } from "es-toolkit";
import { Faults } from "../faults.ts";
import { listFiles, writeFile } from "../files.ts";
import { drawIcon, type Icon, iconFile, iconsIn } from "../icons.ts";
import { picturesIn } from "../packs/guide.ts";
import type { Pack } from "../packs/load.ts";
import { DIST, ROOT } from "../paths.ts";

const ICON_CREDIT = `The glyphs are by the artists of https://game-icons.net, under Creative Commons
Attribution 3.0 (https://creativecommons.org/licenses/by/3.0/). Triweave recolours them and sets them on tiles.
`;

export function iconsInCode(root: string): Icon[] {
  const faults = new Faults();
  const icons = listFiles(root, ["src/**/*.ts", "templates/**/*.hbs", "styles/**/*.css"]).flatMap(
    (path) => faults.check(path, () => iconsIn(readFileSync(join(root, path), "utf8"))) ?? [],
  );
  faults.throwIfAny();
  return icons;
}

/** Writes the templates, icons, pictures and licences. */
export function writeAssets(packs: Map<string, Pack>): void {
  const packText = JSON.stringify([...packs.values()].map(({ documents }) => [...documents.values()]));
  for (const icon of uniqBy([...iconsInCode(ROOT), ...iconsIn(packText)], iconFile)) {
    writeFile(join(DIST, iconFile(icon)), drawIcon(icon));
  }
  writeFile(join(DIST, "icons/LICENSE.txt"), ICON_CREDIT);
  cpSync(join(ROOT, "node_modules/@fontsource/cinzel/LICENSE"), join(DIST, "fonts/LICENSE.txt"));

  const optional = ["templates", "assets", "CHANGELOG.md"].filter((path) => existsSync(join(ROOT, path)));
  for (const path of ["LICENSE", ...optional, ...picturesIn(packText)]) {
    cpSync(join(ROOT, path), join(DIST, path), { recursive: true });
  }
}

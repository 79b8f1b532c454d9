import { existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { cp, mkdir, mkdtempDisposable, rename } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import * as v from "valibot";
import { SYSTEM_ID } from "../../../tools/identity.ts";
import { t } from "../../rules/text.ts";
import { argumentsOf, CliError } from "../command.ts";
import { causeOf } from "../disk.ts";
import { SHIPPED, SYSTEM_DIR } from "../shipped.ts";
import { print } from "../words.ts";

const PACKAGE_FOLDERS = ["systems", "modules", "worlds"];

/** Takes Foundry's user data folder, its `Data` folder, or one such as `Data/systems`. An empty folder becomes one. */
function dataFolder(path: string): string {
  const names = readdirSync(path);
  if (PACKAGE_FOLDERS.includes(basename(path)) && basename(dirname(path)) === "Data") return dirname(path);
  if (names.includes("Data")) return join(path, "Data");
  if (names.includes("systems") || names.includes("worlds") || basename(path) === "Data") return path;
  if (names.length === 0 || names.includes("Config")) return join(path, "Data");
  throw new CliError(t("cli.install.notData", { path }));
}

const OurManifest = v.pipe(v.string(), v.parseJson(), v.object({ id: v.literal(SYSTEM_ID) }));

/** Only an earlier install may be replaced: not a link, a checkout, or someone's files. */
function isReplaceable(target: string): boolean {
  if (!lstatSync(target).isDirectory()) return false;
  const names = readdirSync(target);
  if (!names.includes("system.json") || names.includes(".git")) return names.length === 0;
  return v.safeParse(OurManifest, readFileSync(join(target, "system.json"), "utf8")).success;
}

async function installAt(target: string): Promise<void> {
  await mkdir(dirname(target), { recursive: true });
  await using scratch = await mkdtempDisposable(join(dirname(target), ".triweave-"));
  const fresh = join(scratch.path, "fresh");
  const former = join(scratch.path, "former");
  await cp(SYSTEM_DIR, fresh, { recursive: true });
  if (existsSync(target)) await rename(target, former);
  try {
    await rename(fresh, target);
  } catch (error) {
    if (existsSync(former)) await rename(former, target);
    throw error;
  }
}

export default async function install(args: string[]): Promise<boolean> {
  const [given = ""] = argumentsOf(args, 1, {}).positionals;
  try {
    const target = join(dataFolder(given && resolve(given)), "systems", SYSTEM_ID);
    if (lstatSync(target, { throwIfNoEntry: false }) && !isReplaceable(target))
      throw new CliError(t("cli.install.inTheWay", { path: target }));
    await installAt(target);
    print(t("cli.install.done", { version: SHIPPED.version, path: target }));
    return true;
  } catch (error) {
    throw new CliError(t("cli.cannotWrite", { path: given, cause: causeOf(error) }));
  }
}

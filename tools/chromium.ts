import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";
import { command, SourceError } from "./faults.ts";
import { run } from "./run.ts";

const COMMANDS = ["chromium", "google-chrome", "google-chrome-stable", "chromium-browser"];

function installedBrowser(): string | undefined {
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  return [
    ...COMMANDS.flatMap((name) => PATH.split(delimiter).map((dir) => join(dir, name))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...[PROGRAMFILES, LOCALAPPDATA].flatMap((dir) =>
      dir ? join(dir, "Google/Chrome/Application/chrome.exe") : [],
    ),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

const isRootOnDebian = (): boolean =>
  process.getuid?.() === 0 &&
  existsSync("/etc/os-release") &&
  /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));

function getBrowser(): string {
  console.log("No Chrome or Chromium found: installing Chromium…");
  run(
    isRootOnDebian()
      ? "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium"
      : "npx playwright install chromium --no-shell",
  );
  const path = installedBrowser();
  if (!path) throw new SourceError("Chromium was installed but cannot be found: set CHROME_PATH to it.");
  return path;
}

/** How to launch the browser: the one in `CHROME_PATH`, or one that is installed, or one that this installs. */
export function launchOptions(): LaunchOptions {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen))
    throw new SourceError(`CHROME_PATH names ${chosen}, which does not exist.`);
  return {
    executablePath: chosen || (installedBrowser() ?? getBrowser()),
    args: ["--disable-gpu", "--disable-quic"],
  };
}

// `npm test` runs this first, so that suites running side by side do not each install a browser.
if (import.meta.main) await command(() => console.log(`Browser: ${launchOptions().executablePath}`));

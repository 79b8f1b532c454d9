import { join } from "node:path";
import { kebabCase, median } from "es-toolkit";
import type { Seat } from "../../test/e2e/support/seat.ts";
import { writeFile } from "../../tools/files.ts";
import type { Figure } from "./measure.ts";

/** Runs in the page, and gives it `timed`, `changeIn` and `nextCard`. */
function install() {
  const afterFrame = () =>
    new Promise((resolve) => scheduler.postTask(resolve, { priority: "user-blocking" }));
  const tableTime = ({ writes, packs, panels } = practiceTable.timings) => writes + packs + panels;

  /** Times `act` and the frame that shows it, leaving out the wait for the display's next refresh. */
  globalThis.timed = async (act) => {
    const [table, start] = [tableTime(), performance.now()];
    await act();
    const acted = performance.now() - start;
    const spent = tableTime() - table;
    await new Promise(requestAnimationFrame);
    const frame = performance.now();
    await afterFrame();
    return { value: acted + performance.now() - frame, table: spent };
  };

  /** Settles when the element's contents change so that `done` holds. */
  globalThis.changeIn = (element, done = () => true) =>
    new Promise((resolve, reject) => {
      const limit = setTimeout(() => reject(new Error(`Nothing changed in .${element.className}`)), 20_000);
      new MutationObserver((_, observer) => {
        if (!done()) return;
        observer.disconnect();
        clearTimeout(limit);
        resolve();
      }).observe(element, { subtree: true, childList: true, characterData: true, attributes: true });
    });

  globalThis.nextCard = () => {
    const log = document.querySelector(".chat-log");
    const last = log.lastElementChild;
    return changeIn(
      log,
      () => log.lastElementChild !== last && log.lastElementChild.querySelector(".tw-card"),
    );
  };
}

const settle = (seat: Seat) =>
  seat.evaluate(() => new Promise((resolve) => requestIdleCallback(() => resolve())));

interface Timing<Argument> {
  what: string;
  atMost?: number;
  runs?: number;
  /** Whether the first run counts. Otherwise one more is made, to warm up. */
  cold?: boolean;
  /** Untimed, before each run. */
  before?: () => Promise<unknown>;
  argument?: Argument;
  /** Runs in the page, and returns what `timed` gives. */
  act: (argument: Argument) => Promise<{ value: number; table: number }>;
}

/** The medians of something done in the page. With `PROFILE` set, each run leaves a CPU profile in that folder. */
export async function stopwatch<Argument>(seat: Seat, timing: Timing<Argument>): Promise<Figure> {
  const { what, atMost, runs = 9, cold, before, argument, act } = timing;
  const { PROFILE } = process.env;
  const devtools = await seat.context().newCDPSession(seat);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () =>
    1000 *
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;

  const samples = [];
  for (let run = cold ? 1 : 0; run <= runs; run++) {
    await before?.();
    await seat.evaluate(install);
    await settle(seat);
    if (PROFILE) for (const step of ["enable", "start"]) await devtools.send(`Profiler.${step}`);
    const start = await busy();
    const sample = { ...(await seat.evaluate(act, argument)), cpu: (await busy()) - start };
    if (run > 0) samples.push(sample);
    if (!PROFILE) continue;
    const { profile } = await devtools.send("Profiler.stop");
    writeFile(join(PROFILE, `${kebabCase(what)}.${run}.cpuprofile`), JSON.stringify(profile));
  }
  await devtools.detach();
  const middle = (key: string) => median(samples.map((sample) => sample[key]));
  return { what, unit: "ms", atMost, value: middle("value"), table: middle("table"), cpu: middle("cpu") };
}

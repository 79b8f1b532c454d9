import { expect, type Locator, type Page } from "@playwright/test";

const BOOT_TIMEOUT = 45_000;

/** Runs in the page. A name is a token's or an actor's: whole, or else the start of just one. */
function installFinders() {
  const pick = (candidates, name, kind) => {
    const whole = candidates.find((candidate) => candidate.name === name);
    const begun = candidates.filter((candidate) => candidate.name.startsWith(name));
    if (whole || new Set(begun.map((candidate) => candidate.name)).size === 1) return whole ?? begun[0];
    throw new Error(
      `No one ${kind} is called "${name}". There are: ${candidates.map((c) => c.name).join(", ")}`,
    );
  };
  const tokens = () => canvas.tokens?.placeables ?? [];
  globalThis.tokenNamed = (name) => pick(tokens(), name, "token");
  globalThis.actorNamed = (name) => {
    const actors = game.actors.map((actor) => ({ name: actor.name, actor }));
    return pick([...tokens(), ...actors], name, "actor").actor;
  };
}

function helpers(page: Page, tableUrl: string, user: string) {
  const isSeated = async () => {
    const seats = await (await fetch(new URL("seats", tableUrl))).json();
    return seats.find(({ name }) => name === user)?.active;
  };

  return {
    /** Loads the table afresh and waits for `game.ready`. It also ends `goOffline`. */
    async reload() {
      if ((await isSeated()) === undefined) throw new Error(`The world has no user called "${user}".`);
      const crash = Promise.withResolvers<never>();
      page.once("pageerror", crash.reject);
      const boot = async () => {
        await page.goto(`${tableUrl}?seat=${encodeURIComponent(user)}`);
        await page.waitForFunction(() => globalThis.game?.ready, null, {
          timeout: BOOT_TIMEOUT,
          polling: 25,
        });
      };
      await Promise.race([boot(), crash.promise]).finally(() => page.off("pageerror", crash.reject));
    },

    /** Leaves the table, and waits until the server has noticed. */
    async goOffline() {
      await page.goto("about:blank");
      await expect.poll(isSeated).toBe(false);
    },

    /** Sets what the next dice rolled in this browser show, in place of any faces left over. */
    faces: (...faces: number[]) =>
      page.evaluate((next) => void practiceTable.faces.splice(0, Infinity, ...next), faces),

    /** Targets these tokens and no others. */
    target: (...names: string[]) =>
      page.evaluate((wanted) => canvas.tokens.setTargets(wanted.map((name) => tokenNamed(name).id)), names),

    /** Selects this token and no other. */
    select: (name: string) => page.evaluate((wanted) => void tokenNamed(wanted).control(), name),

    async openSheet(name: string): Promise<Locator> {
      const id = await page.evaluate(async (wanted) => {
        const { sheet } = actorNamed(wanted);
        await sheet.render({ force: true });
        return sheet.element.id;
      }, name);
      return page.locator(`[id="${id}"]`);
    },

    /** An actor's stored source, as this browser has it now, with its `uuid` and `statuses`. */
    actor: (name: string) =>
      page.evaluate((wanted) => {
        const actor = actorNamed(wanted);
        return { ...actor.toObject(), uuid: actor.uuid, statuses: [...actor.statuses] };
      }, name),

    /** A prepared value, such as `system.hp.max`, which the source may lack. */
    read: (name: string, path: string) =>
      page.evaluate(([wanted, at]) => foundry.utils.getProperty(actorNamed(wanted), at), [name, path]),

    updateActor: (name: string, changes: object) =>
      page.evaluate(async (args) => void (await actorNamed(args.name).update(args.changes)), {
        name,
        changes,
      }),

    cards: () => page.locator(".chat-log .chat-message"),
    lastCard: () => page.locator(".chat-log .chat-message").last(),
  };
}

/** A Playwright page with helpers. Code that it evaluates may call `actorNamed` and `tokenNamed`. */
export type Seat = Page & ReturnType<typeof helpers>;

export async function takeSeat(page: Page, tableUrl: string, user: string): Promise<Seat> {
  await page.addInitScript(installFinders);
  const seat = Object.assign(page, helpers(page, tableUrl, user));
  await seat.reload();
  return seat;
}

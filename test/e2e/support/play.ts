import { expect } from "@playwright/test";
import { act, button, cardAt, dialogOf, press, rowOf } from "./locators.ts";
import { demoSeed, packUuid } from "./table.ts";

export const times = (count, face) => Array.from({ length: count }, () => face);

/**
 * A character of each tradition. On `faces`, their `attack` costs a bandit `harm` HP once the GM has
 * pressed `lands`. `kept` is something that they can keep going, on `keeps`.
 */
export const WEAVER = {
  name: "Ilsabet",
  attack: "Fireball",
  faces: [3, 3, 3, 3, 3, 3, 2, 2, 2, 6, 6, 6],
  lands: "Take the hit",
  harm: 5,
  kept: "Stoneskin",
  keeps: [3, 3, 3, 6, 6, 6],
};
export const WITCH = {
  name: "Sira",
  attack: "Ichor Blast",
  faces: [...times(5, 5), ...times(4, 3)],
  lands: "Apply",
  harm: 4,
  kept: "Veil of Mist",
  keeps: times(20, 5),
};
export const CASTER = {
  name: "Toren",
  attack: "Substance Spike",
  faces: times(8, 3),
  lands: "Skip the rest",
  harm: 3,
  kept: "Short Sword",
  keeps: [],
};
export const TRADITIONS = [WEAVER, WITCH, CASTER];

/** The demo world with Player 1 owning all three, so that one seat plays every tradition. */
export function soloSeed() {
  const seed = demoSeed();
  seed.actors.find(({ uuid }) => uuid === packUuid("witches/sira")).owners.push("Player 1");
  return seed;
}

export const cardIds = (seat) =>
  seat.evaluate(() => game.messages.filter(({ type }) => type === "card").map(({ id }) => id));

/** Does something that posts a card, and gives the card's id. */
export async function posting(seat, action) {
  const { length } = await cardIds(seat);
  await action();
  await expect
    .poll(async () => (await cardIds(seat)).length, { intervals: [20, 50, 100] })
    .toBeGreaterThan(length);
  return (await cardIds(seat))[length];
}

/** Uses an item through the API, and gives the card's id. */
export async function use(seat, name, item, faces, options = {}) {
  await seat.faces(...faces);
  const { id, refused } = await seat.evaluate(
    async (given) => {
      const source = actorNamed(given.name).items.getName(given.item);
      const { message, refused: why } = await game.system.api.cast(source, {
        dialog: false,
        ...given.options,
      });
      return { id: message?.id, refused: why };
    },
    { name, item, options },
  );
  expect(refused).toBeUndefined();
  return id;
}

/** Opens a character's sheet in place of any other, and gives the row of one of their items. */
export async function itemRow(seat, name, item) {
  await seat.evaluate(async (wanted) => {
    const others = game.actors.filter((actor) => actor !== actorNamed(wanted) && actor.sheet.rendered);
    await Promise.all(others.map(({ sheet }) => sheet.close({ animate: false })));
  }, name);
  return rowOf(await seat.openSheet(name), item)
    .and(seat.locator("[data-item]"))
    .first();
}

async function withShift(seat, action) {
  await seat.keyboard.down("Shift");
  await action();
  await seat.keyboard.up("Shift");
}

/** Every way to cast an item. With a `clickCount` of 2, each is done twice in one instant. */
export const ENTRIES = {
  async sheet(seat, name, item, clickCount) {
    await button(await itemRow(seat, name, item), "Cast").click({ modifiers: ["Shift"], clickCount });
  },
  async dialog(seat, name, item, clickCount) {
    await press(await itemRow(seat, name, item), "Cast");
    await dialogOf(seat).locator(".tw-go").click({ clickCount });
    await expect(dialogOf(seat)).toBeHidden();
  },
  async macro(seat, name, item, clickCount) {
    const slot = seat.locator('[data-slot="1"]');
    await (await itemRow(seat, name, item)).locator("img").dragTo(slot);
    await expect.poll(() => seat.evaluate(() => game.macros.get(game.user.hotbar[1])?.name)).toContain(item);
    await withShift(seat, () => slot.click({ clickCount }));
  },
  api: (seat, name, item, calls) =>
    seat.evaluate(
      async (given) => {
        const cast = () =>
          game.system.api.cast(actorNamed(given.name).items.getName(given.item), { dialog: false });
        await Promise.all(Array.from({ length: given.calls }, cast));
      },
      { name, item, calls },
    ),
};

/** Each tradition by each entry point. */
export const WAYS = TRADITIONS.flatMap((tradition) =>
  Object.keys(ENTRIES).map((entry) => ({ ...tradition, entry })),
);

/** Makes a tradition's attack by an entry point, and gives the card's id. */
export async function attackBy(seat, { name, attack, faces, entry = "api" }, clicks = 1) {
  await seat.faces(...faces);
  return posting(seat, () => ENTRIES[entry](seat, name, attack, clicks));
}

/** Casts from a sheet through the dialog, and gives the card's id. */
export const castFromSheet = (seat, name, item, faces, fill?) =>
  posting(seat, async () => act(seat, button(await itemRow(seat, name, item), "Cast"), faces, fill));

export const expectState = (seat, id, state) => expect(cardAt(seat, id)).toHaveAttribute("data-state", state);

/** Presses a card's button, and waits for the card to reach a state. */
export async function step(seat, id, label, state = "done") {
  await press(cardAt(seat, id), label);
  await expectState(seat, id, state);
}

export const undo = (seat, id) => step(seat, id, "Undo", "undone");

/** What is stored of these actors, less Foundry's own stamps and the order of their documents. */
export const stored = (seat, ...names) =>
  seat.evaluate(
    (wanted) =>
      wanted.map((name) => {
        const { system, items, effects } = actorNamed(name).toObject();
        const brief = (list) =>
          Object.fromEntries(list.map((one) => [one._id, [one.name, one.system, one.flags]]));
        return { system, items: brief(items), effects: brief(effects) };
      }),
    names,
  );

/** Makes a combat of these tokens, who act in this order once it starts. */
export const muster = (gm, ...names) =>
  gm.evaluate(async (wanted) => {
    const combat = await CONFIG.Combat.documentClass.create({ scene: canvas.scene.id, active: true });
    const combatants = wanted.map((name, index) => {
      const { id: tokenId, actorId } = tokenNamed(name).document;
      return { tokenId, actorId, sceneId: canvas.scene.id, initiative: wanted.length - index };
    });
    await combat.createEmbeddedDocuments("Combatant", combatants);
  }, names);

export const setting = (seat, scope, key, value) =>
  seat.evaluate(async (args) => void (await game.settings.set(...args)), [scope, key, value]);

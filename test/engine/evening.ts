import { PROCEDURES } from "../../src/rules/procedures.ts";
import { itemKind } from "../../src/rules/registry.ts";
import { MemoryTable } from "../support/memory-table.ts";

const CAST = {
  "weavers/ilsabet": "ann",
  "weavers/ovrek": "bob",
  "witches/sira": "bob",
  "witches/jessa": "cy",
  "casters/toren": "ann",
  "casters/maelis": "cy",
  "foes/bandit": "gm",
  "foes/town-guard": "gm",
  "foes/clan-raider": "gm",
};
const RESTS = /\.(meditate|sleep|recover|\w*[rR]est)$/;

/**
 * A mixed party, and the moves that a table can make. Each move takes `pick`, which chooses from a list.
 * With `inOrder`, only the newest standing card is ever touched.
 */
export function evening(seed, inOrder) {
  const table = new MemoryTable(seed);
  const actors = Object.entries(CAST).map(([file, owner]) => table.add(file, { owner }));
  const standing = () =>
    [...table.cards.keys()].map((id) => table.read(id)).filter(({ state }) => state !== "undone");

  function onCard(pick, suits, step) {
    const card = pick((inOrder ? standing().slice(-1) : standing()).filter(suits));
    return card && step(card);
  }

  /** Runs a procedure with one of its dialog's inputs changed, unless it cannot be done at all. */
  function run(pick, id, order) {
    const { form } = table.plan(id, order);
    if (!form) return undefined;
    const field = pick(form.groups.flatMap(({ fields }) => fields));
    const values = { toggle: [true], range: [field?.min, field?.max], number: [1, 3] }[field?.type];
    const value = pick(field?.options?.map((option) => option.value) ?? values ?? []);
    const choices = value === undefined ? {} : { [field.name]: value };
    return table.run(id, {
      ...order,
      choices,
      overrule: pick([false, false, true]),
      blind: pick([...Array(7).fill(false), true]),
    });
  }

  function act(pick, suits, sourcesOf = () => [undefined]) {
    const actor = pick(actors);
    const doc = table.actor(actor);
    const targets = [...new Set([pick(actors), ...pick([[], [], [], [pick(actors)]])])];
    const usable = PROCEDURES.filter(
      (procedure) => !procedure.triggers && procedure.suits?.(doc) && suits(procedure),
    );
    const { id } = pick(usable) ?? {};
    const source =
      id && sourcesOf(doc, id, pick).find((from) => table.plan(id, { actor, source: from, targets }).form);
    return id && run(pick, id, { actor, source, targets });
  }

  const moves = {
    cast(pick) {
      const actor = pick(actors);
      const { uuid: source, type } = pick(table.actor(actor).items.filter((item) => itemKind(item.type).use));
      return run(pick, itemKind(type).use, { actor, source, targets: [pick(actors)] });
    },
    deed: (pick) =>
      act(pick, Boolean, ({ items, effects }) => {
        const sources = [...effects, ...items].map(({ uuid }) => uuid);
        return [pick(sources), undefined, ...sources];
      }),
    rest: (pick) => act(pick, ({ id }) => RESTS.test(id)),
    downtime: (pick) => run(pick, "common.downtime", {}),
    ask: (pick) => run(pick, "common.ask", { targets: [pick(actors)] }),
    answer: (pick) =>
      onCard(
        pick,
        ({ requests, offers }) => requests.length + offers.length,
        (card) => {
          const { key, actor, options } = pick([...card.requests, ...card.offers]);
          const option = pick([options[0].id, ...options.map(({ id }) => id), "skip"]);
          const as = pick(["gm", table.owners.get(actor) ?? "gm"]);
          return { repeatable: () => table.step(card, { do: "answer", answers: [{ key, option }] }, as) };
        },
      ),
    amend: (pick) =>
      onCard(
        pick,
        ({ dials }) => dials.length,
        (card) => {
          const { key, value, options } = pick(card.dials);
          const to = options ? pick([...options.keys()]) : Math.max(-9, value + pick([-9, -2, 3, 12]));
          return { repeatable: () => table.step(card, { do: "amend", dials: { [key]: to } }) };
        },
      ),
    settle: (pick) =>
      onCard(
        pick,
        ({ state }) => state !== "done",
        (card) => ({ repeatable: () => table.step(card, { do: "settle" }) }),
      ),
    undo: (pick) => onCard(pick, Boolean, (card) => ({ repeatable: () => table.undo(card) })),
    turn: (pick) => table.turn(pick(actors)),
    wait(pick) {
      table.clock = { ...table.clock, combat: null };
      return table.advance(pick([6, 60, 3600]));
    },
    lapse: () => table.trigger({ on: "change" }),
  };
  return { table, moves, standing };
}

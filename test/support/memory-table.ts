import * as v from "valibot";
import { buildSource } from "../../src/casting/engine/build.ts";
import { stateOf } from "../../src/casting/engine/owed.ts";
import { setAt } from "../../src/rules/paths.ts";
import { start } from "../../src/casting/engine/start.ts";
import { ownDice, takeStep } from "../../src/casting/engine/step.ts";
import { idOf } from "../../src/rules/model/documents.ts";
import { phrase } from "../../src/rules/phrasing.ts";
import { Card } from "../../src/rules/pipeline/card.ts";
import { planOf } from "../../src/rules/pipeline/plan.ts";
import { procedureOf, PROCEDURES } from "../../src/rules/procedures.ts";
import { english } from "./language.ts";
import { cleaned, MemoryWorld } from "./memory-world.ts";

/**
 * The real engine over a world in memory. The user "gm" is the GM; any other name is a player.
 * Every plan and card is put into English, so a missing phrase fails the test that reaches it.
 */
export class MemoryTable extends MemoryWorld {
  /** Die faces to throw next. When it is empty, faces are seeded random. */
  faces = [];
  cards = new Map();
  /** Given a write's document, or "card", says whether it is lost. */
  loses = (_doc) => false;

  constructor(seed = 1) {
    super();
    this.seed = seed;
  }

  #face(sides) {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return this.faces.shift() ?? 1 + Math.floor((this.seed / 2 ** 32) * sides);
  }

  say = (text) =>
    phrase(text, {
      language: "en",
      phrase: english,
      mayKnow: this.mayKnow,
      nameOf: (uuid) => this.actors.get(uuid)?.name ?? "?",
    });

  /** Puts every phrase inside a plan, card or view into English, and joins them. */
  words(value) {
    if (typeof value !== "object" || !value) return "";
    const keys = Object.keys(value);
    if (keys.includes("key") && keys.every((key) => key === "key" || key === "args")) return this.say(value);
    return Object.values(value)
      .map((inner) => this.words(inner))
      .filter(Boolean)
      .join("\n");
  }

  #write(write) {
    const { doc } = write;
    if (write.action === "clock") this.clock = { ...this.clock, now: this.clock.now + write.seconds };
    else if (write.action === "delete")
      this.collection(doc).splice(this.collection(doc).indexOf(this.source(doc)), 1);
    else if (write.action === "create")
      this.collection(doc).push(doc.includes(".Item.") ? cleaned(write.source) : write.source);
    else {
      const source = this.source(doc);
      for (const [path, value] of Object.entries(write.values)) setAt(source, path, structuredClone(value));
      if (!doc.includes(".ActiveEffect.")) cleaned(source);
    }
  }

  /** The engine's view of one user's client. */
  client(user) {
    this.viewer = user;
    return {
      user,
      world: this,
      isGM: (id) => id === "gm",
      owns: (id, actor) => id === "gm" || this.owners.get(actor) === id,
      source: (uuid) => this.source(uuid),
      cardsNaming: () => [...this.cards.values()].map(({ card }) => card),
      build: (change) => ({
        ...buildSource(change, this.say),
        ...(change.op === "effect" && {
          start: { time: this.clock.now, round: this.clock.combat?.round ?? 0 },
        }),
      }),
      damage: ({ amount }) => amount,
      roll: async ({ dice }) => ({
        bonus: 0,
        faces: dice.map(({ count, sides, explodes }) => {
          const faces = Array.from({ length: count }, () => this.#face(sides));
          while (explodes && faces.at(-1) === sides) faces.push(this.#face(sides));
          return faces;
        }),
      }),
      write: async (posted, _rolls, writes) => {
        const card = !this.loses("card");
        if (card)
          this.cards.set(posted.id, {
            ...posted,
            sealed: user === "gm",
            card: v.parse(Card, JSON.parse(JSON.stringify(posted.card))),
          });
        const landed = writes.filter(({ doc }) => !this.loses(doc));
        for (const write of landed) this.#write(write);
        return { card, landed: new Set(landed.map(({ doc }) => doc)) };
      },
    };
  }

  #order = ({ targets = [], ...order }) => ({
    ...order,
    targets: targets.map((target) => (typeof target === "string" ? { uuid: target, metres: null } : target)),
  });

  #userOf = ({ as, actor }) => as ?? this.owners.get(actor) ?? "gm";

  /** What the dialog would show. `order` is `{ actor, source, targets, choices, as }`. */
  plan(id, order) {
    this.viewer = this.#userOf(order);
    const planned = planOf(this, procedureOf(id), this.#order(order));
    return { ...planned, words: this.words([planned, planned.form?.groups]) };
  }

  /** A card as it stands: `{ id, state, words, verdict, lines, requests, offers, dials, changes, card }`. */
  read(id) {
    this.viewer = "gm";
    const { card } = this.cards.get(id);
    return { id, card, ...card.result, state: stateOf(card), words: this.words([card.title, card.result]) };
  }

  /** A card that could not be stored is kept as its writer's client keeps it, and marked `unsaved`. */
  #outcome(outcome) {
    if ("refused" in outcome) return { ...outcome, refused: outcome.refused.map(this.say).join(" ") };
    const { posted, saved } = outcome;
    if (!saved) this.cards.set(posted.id, posted);
    return { ...this.read(posted.id), ...(!saved && { unsaved: true }) };
  }

  /** Starts a procedure as the actor's owner. Gives the card, or `{ refused }` in English. */
  async run(id, { blind = false, overrule = false, ...order }) {
    this.plan(id, order);
    const posting = { id: this.nextId(), blind, overrule };
    return this.#outcome(
      await start(this.client(this.#userOf(order)), procedureOf(id), this.#order(order), posting),
    );
  }

  /** Sends a step to the GM's client. */
  async step({ id }, step, as = "gm") {
    const posted = this.cards.get(id);
    return this.#outcome(
      await takeStep(this.client("gm"), procedureOf(posted.card.procedure), posted, as, step),
    );
  }

  /** Answers the first open request or offer that has this option, for this actor if one is named. */
  async answer({ id }, option, { actor, values, as } = {}) {
    const posted = this.cards.get(id);
    const { requests, offers } = posted.card.result;
    const request = [...requests, ...offers].find(
      (open) =>
        (!actor || open.actor === actor) && (option === "skip" || open.options.some((o) => o.id === option)),
    );
    if (!request) throw new Error(`Nothing on the card offers "${option}"`);
    const user = option === "skip" ? (as ?? "gm") : this.#userOf({ as, actor: request.actor });
    const answers = [{ key: request.key, option, values }];
    const dice = await ownDice(this.client(user), procedureOf(posted.card.procedure), posted, answers);
    return "refused" in dice
      ? this.#outcome(dice)
      : this.step({ id }, { do: "answer", answers, rolled: dice.rolled }, user);
  }

  /** The GM gives every request its first option, and applies whatever waits. */
  async finish(card) {
    let current = this.read(card.id);
    for (let turn = 0; current.state === "waiting" && turn < 99; turn++) {
      const [request] = current.requests;
      const option = request?.options.find(({ disabled }) => !disabled)?.id ?? "skip";
      const next = await this.step(
        card,
        request ? { do: "answer", answers: [{ key: request.key, option }] } : { do: "settle" },
      );
      current =
        next.refused && request
          ? await this.step(card, { do: "answer", answers: [{ key: request.key, option: "skip" }] })
          : this.read(card.id);
    }
    return current;
  }

  undo = (card, as = "gm") => this.step(card, { do: "undo" }, as);

  /** Runs what the GM's client runs on a trigger, and gives the cards. */
  async trigger(trigger, actors = [...this.actors.keys()]) {
    const cards = [];
    for (const actor of actors)
      for (const { id, triggers } of PROCEDURES)
        if (triggers?.includes(trigger.on)) cards.push(await this.run(id, { actor, trigger, as: "gm" }));
    return cards.filter(({ refused }) => !refused);
  }

  /** Starts this actor's turn in a round of combat. */
  turn(actor, round = (this.clock.combat?.round ?? 0) + 1) {
    this.clock = { ...this.clock, combat: { id: "combat", round, actor } };
    return this.trigger({ on: "turnStart" }, [actor]);
  }

  advance(seconds) {
    this.clock = { ...this.clock, now: this.clock.now + seconds };
    return this.trigger({ on: "clock", seconds });
  }

  /** Every actor's stored data, in an order that does not depend on history. */
  snapshot() {
    const byId = (docs) => docs.toSorted((a, b) => a._id.localeCompare(b._id));
    return structuredClone(
      [...this.actors].map(([uuid, actor]) => ({
        ...actor,
        _id: idOf(uuid),
        items: byId(actor.items),
        effects: byId(actor.effects),
      })),
    );
  }
}

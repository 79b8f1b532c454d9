import { check3d6, type Checked } from "../../dice/checks.ts";
import { type Modifier, sumOf } from "../../dice/modifiers.ts";
import { type Effect, lasts } from "../../effects/effect.ts";
import { sustain } from "../../effects/lasting.ts";
import { hpThresholds } from "../../harm/gurps.ts";
import { all, type Steps } from "../../pipeline/needs.ts";
import type { Script } from "../../pipeline/script.ts";
import { listOf, t } from "../../text.ts";
import { endThrough, switchTo } from "../active.ts";
import { attractThreats, backlash, criticalFailure } from "../mishaps.ts";
import { Carving } from "../spell.ts";
import { effectiveLevel, namedModifiers } from "./adjust.ts";
import { deliver } from "./deliver.ts";
import type { Cast } from "./input.ts";
import { failureAt, judgeAgain, judgeAt, rollsAgain } from "./instability.ts";
import { type Attempt, collapses } from "./odds.ts";
import { FAILED_PARAMETER } from "./parameters.ts";
import { quirkCount, quirkPenalty } from "./way.ts";

type Casting = Checked & { level: number };

/** Rolls the parameters and then the casting, with any second roll for instability. */
function* rollCasting(
  card: Script,
  actor: string,
  attempt: Attempt,
  surprises: Modifier[] = [],
): Steps<Casting> {
  const { weighing, instability } = attempt;
  const earned = [...surprises];
  for (const { bonus, ...roll } of attempt.rolls) {
    const { success } = yield* check3d6(card, { ...roll, actor });
    earned.push({ label: roll.label, value: success ? bonus : FAILED_PARAMETER });
  }

  const level = effectiveLevel(weighing)(sumOf(earned));
  if (collapses(attempt, level)) {
    const outcome = failureAt(instability);
    card.say(t("weaver.cast.collapses", { level }));
    return { tone: outcome, text: t(`outcome.${outcome}`), outcome, success: false, total: 0, level };
  }
  const first = yield* check3d6(card, {
    key: "cast",
    actor,
    label: t("weaver.cast.roll"),
    level: weighing.level,
    modifiers: namedModifiers(weighing, earned),
    judge: judgeAt(instability),
  });
  if (!rollsAgain(instability, first.outcome)) return first;
  const again = {
    key: "instability",
    actor,
    label: t("weaver.cast.again"),
    level: first.level,
    judge: judgeAgain,
  };
  const { outcome, tone, text } = yield* check3d6(card, again);
  return { ...first, outcome, tone, text };
}

/** Quirks show at the first casting, and count in it. Gives the energy that they add. */
function showQuirks(
  card: Script,
  { spell, once, quirks: { all: quirks, pool, residue, rate } }: Cast,
): number {
  const hidden = quirks.filter(({ shown }) => !shown);
  if (!hidden.length) return 0;
  card.say(
    t("weaver.cast.quirksShow", { quirks: listOf(hidden.map(({ kind }) => t(`weaver.quirk.${kind}`))) }),
  );
  const energy = quirkCount(quirks, "energy", false);
  card.adjust(pool, -energy, { cost: true });
  card.adjust(residue, energy * rate, { cost: true });
  const shown = quirks.map((quirk) => ({ ...quirk, shown: true }));
  if (!once) card.set(t("weaver.cast.quirks"), spell, "system.quirks", shown, { shown: "never" });
  return energy;
}

const keptUp = (effect: Effect) => lasts(effect) && !effect.seconds;

function* takeEffect(
  card: Script,
  { release, spell, once, place }: Cast,
  casting: Casting,
  conscious: boolean,
): Steps {
  const { actor, name, img, delivery, effects, targets } = release;
  if (!delivery.lasting && !effects.some(keptUp)) return yield* deliver(card, release, casting, casting);
  if (!conscious) {
    card.say(t("weaver.cast.cannotKeep"));
    return yield* deliver(
      card,
      { ...release, effects: effects.filter((effect) => !keptUp(effect)) },
      casting,
      casting,
    );
  }
  const through = [...(place ? [place.uuid] : []), ...(once ? [] : [spell])];
  yield* deliver(card, release, casting, casting, () => {
    endThrough(card, actor, place?.uuid ?? spell, t("weaver.cast.recast"));
    return sustain(card, actor, { name, img }, { cost: t("weaver.cast.upkeep"), through, on: targets });
  });
}

function placeCarving(
  card: Script,
  { release }: Cast,
  where: { place: string; trigger: string },
  { level, total }: Casting,
): void {
  const { actor, name, img, delivery, effects, aim, spent } = release;
  const { place, trigger } = where;
  const paid = { ...spent, residue: Math.floor(spent.residue) };
  const system = {
    place,
    trigger,
    level: aim.level,
    rolled: { level, total },
    spent: paid,
    delivery,
    effects,
  };
  card.addItem(actor, { type: Carving.type, name, img, system });
  card.say(t("weaver.carve.placed", { name }));
}

export function* runCast(card: Script, cast: Cast): Steps {
  const { release, attempt, spell, place, carving, profile, tier } = cast;
  const { actor, name, spent } = release;
  if (place) switchTo(card, actor, place);
  if (cast.enhancements.length) card.say(t("weaver.cast.enhanced", { list: listOf(cast.enhancements) }));
  const quirky = showQuirks(card, cast);
  if (cast.once) card.remove(name, spell, { cost: true });
  if (carving)
    card.set(t("weaver.carve.earlier"), actor, "system.attempts", carving.attempts, { shown: "never" });

  const casting = yield* rollCasting(card, actor, attempt, quirkPenalty(cast.quirks.all, false));
  card.verdict(casting.total ? casting : { tone: casting.tone, text: casting.text });

  const bled = spent.hp + (profile === "shamanism" ? quirky : 0);
  const self = bled ? card.look("bled", actor) : undefined;
  const conscious = !self || (yield* hpThresholds(card, self, bled));

  function* outcome(): Steps {
    if (casting.success)
      return carving
        ? placeCarving(card, cast, carving, casting)
        : yield* takeEffect(card, cast, casting, conscious);
    yield* backlash(card, actor, cast.ht, tier);
    if (casting.outcome === "criticalFailure") yield* criticalFailure(card, actor);
  }
  // The GM hears of a threat without waiting for any target to answer.
  yield* all([outcome(), attractThreats(card, actor, profile, tier)]);
}

import { clamp } from "es-toolkit";
import * as v from "valibot";
import { TOTALS } from "../dice/3d6.ts";
import { check3d6, rollAmount } from "../dice/checks.ts";
import { type Modifier, modifier } from "../dice/modifiers.ts";
import { Working } from "../effects/apply.ts";
import { Effects } from "../effects/effect.ts";
import { durationOf, inflict } from "../effects/lasting.ts";
import { icon } from "../icon.ts";
import { type Status, STATUSES } from "../model/conditions.ts";
import type { Setting } from "../model/settings.ts";
import { TableRow } from "../model/world.ts";
import type { Steps } from "../pipeline/needs.ts";
import type { Script } from "../pipeline/script.ts";
import { span, t, type Text } from "../text.ts";
import { MINUTE } from "../units.ts";
import type { Profile } from "./price.ts";
import { BACKLASH_TABLE, CRITICAL_TABLE } from "./settings.ts";
import { MAX_TIER } from "./stats.ts";

const THREE_DICE = { count: 3, sides: 6, add: 0 };
const IMG = icon("lightning-storm", "weaver");

/** What a table's row does, from its `flags.triweave`. */
const RowFlags = v.object({
  condition: v.fallback(v.optional(v.picklist(STATUSES)), undefined),
  effects: v.fallback(Effects, []),
});

/** “Moderate pain” names `moderatePain`. One condition's name is not its id. */
function conditionNamed(name: string): Status | undefined {
  const letters = name.toLowerCase().replaceAll(/[^a-z]/g, "");
  return letters === "unseen" ? "invisible" : STATUSES.find((id) => id.toLowerCase() === letters);
}

/** A total beyond either end of a table reads that end. */
function rowAt(rows: TableRow[], total: number): TableRow | null {
  const ends = rows.flatMap(({ range }) => range);
  const within = clamp(total, Math.min(...ends), Math.max(...ends));
  return rows.find(({ range: [low, high] }) => low <= within && within <= high) ?? null;
}

interface Draw {
  actor: string;
  table: Setting<string>;
  label: Text;
  modifiers?: Modifier[];
  /** How long the row's condition lasts. */
  seconds: number;
  /** A row that does nothing else still leaves a mark of its name. */
  marks?: boolean;
}

function* draw(card: Script, { actor, table, label, modifiers, seconds, marks }: Draw): Steps {
  const rolled = yield* rollAmount(card, { key: "table", actor, label, modifiers }, THREE_DICE);
  const total = card.dial({ key: "row", label, value: rolled });
  const row = card.read(`row${total}`, v.nullable(TableRow), (world) => rowAt(world.table(table), total));
  if (!row) return card.say(t("weaver.mishap.noRow", { table: label, total }));

  const { name, description } = row;
  const { condition = conditionNamed(name), effects } = v.parse(RowFlags, row.flags);
  const timed = condition || (marks && !effects.length);
  card.say(timed ? t("effect.summary.for", { what: name || label, time: span(seconds) }) : name, {
    tone: "failure",
  });
  if (description) card.say(description);
  const lasting = { duration: durationOf(seconds, "gurps", card.clock), flags: { tag: "backlash" } };
  if (condition) inflict(card, actor, condition, lasting);
  else if (timed) card.addEffect(actor, { name: name || label, img: IMG, ...lasting });
  const own = effects.map((effect) => ({ ...effect, on: "self" as const }));
  yield* new Working(card, { caster: actor, style: "gurps", name, img: IMG, effects: own }).finish();
}

/** Follows any failed casting. It lasts as many seconds as the HT roll missed by. */
export function* backlash(card: Script, actor: string, ht: number, tier: number): Steps {
  const { success, margin } = yield* check3d6(card, {
    key: "ht",
    actor,
    label: t("weaver.mishap.ht"),
    level: ht,
    private: true,
  });
  if (success) return card.say(t("weaver.mishap.shrugged"));
  yield* draw(card.scope("backlash"), {
    actor,
    table: BACKLASH_TABLE,
    label: t("weaver.mishap.backlash"),
    modifiers: modifier(t("weaver.residueTier", { tier }), 2 * tier),
    seconds: Math.max(1, -margin),
    marks: true,
  });
}

export const criticalFailure = (card: Script, actor: string): Steps =>
  draw(card.scope("critical"), {
    actor,
    table: CRITICAL_TABLE,
    label: t("weaver.mishap.critical"),
    seconds: MINUTE,
  });

const threatOf = (profile: Profile, tier: number) => ({
  limit: (profile === "shamanism" ? 9 : 6) + 3 * tier,
  rolls: tier >= MAX_TIER ? 2 : 1,
});

export function chanceOfNotice(profile: Profile, tier: number): number {
  const { limit, rolls } = threatOf(profile, tier);
  return 1 - TOTALS.reduce((safe, { total, chance }) => safe + (total > limit ? chance : 0), 0) ** rolls;
}

/** Attracts Threats. All of it is for the GM alone. */
export function* attractThreats(card: Script, actor: string, profile: Profile, tier: number): Steps {
  const { limit, rolls } = threatOf(profile, tier);
  for (let index = 0; index < rolls; index++) {
    const check = {
      key: `threat${index}`,
      actor,
      label: t("weaver.mishap.threats", { limit }),
      secret: true,
    };
    if ((yield* rollAmount(card, check, THREE_DICE)) <= limit)
      card.say(t("weaver.mishap.noticed"), { secret: true, tone: "failure" });
  }
}

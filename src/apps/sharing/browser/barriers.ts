import { memoize } from "es-toolkit";
import { Caster } from "../../../rules/caster/actor.ts";
import { Technique } from "../../../rules/caster/data/items.ts";
import { requirementProblems } from "../../../rules/caster/masteries.ts";
import type { ActorDoc } from "../../../rules/model/documents.ts";
import { t, type Text } from "../../../rules/text.ts";
import { instancesOf } from "../../../rules/weaver/empowerment.ts";
import { Training } from "../../../rules/weaver/levels.ts";
import { Spell } from "../../../rules/weaver/spell.ts";
import { priceProblems, talentProblems } from "../../../rules/weaver/spellbook.ts";
import { Weaver } from "../../../rules/weaver/weaver.ts";
import { ethicRefusals } from "../../../rules/witch/cast-plan.ts";
import { Weave } from "../../../rules/witch/weave.ts";
import { Witch } from "../../../rules/witch/witch.ts";
import type { Listing } from "./listings.ts";

/** Why a character cannot learn or prepare something. */
export type Barriers = (listing: Listing) => Text[];

function ownBarriers(actor: ActorDoc): Barriers {
  if (Witch.is(actor)) return (item) => (Weave.is(item) ? ethicRefusals(actor, item.system) : []);
  if (Caster.is(actor)) return (item) => (Technique.is(item) ? requirementProblems(actor, item) : []);
  if (!Weaver.is(actor)) return () => [];
  const training = new Training(actor);
  const instances = memoize((discipline: string) => instancesOf(actor, discipline));
  // Any slot that could prepare a spell could also know it, so the limits on learning settle both.
  return (item) =>
    Spell.is(item) && item.price
      ? [
          ...priceProblems(instances(item.system.discipline), item.system, item.price.full),
          ...talentProblems(training, item.system),
        ]
      : [];
}

export function barriersOf(actor: ActorDoc): Barriers {
  const own = ownBarriers(actor);
  return (listing) => (listing.system === undefined ? [t("browser.unreadable")] : own(listing));
}

import type { ActorDoc } from "../../rules/model/documents.ts";
import { activitiesOf } from "../../rules/party/downtime.ts";
import { PROCEDURES } from "../../rules/procedures.ts";
import { t } from "../../rules/text.ts";
import type { Section } from "./view.ts";

/** Lets a player say what their character does when the GM next lets time pass. */
export function downtimeSections(actor: ActorDoc): Section[] {
  const { offered, chosen } = activitiesOf(actor, PROCEDURES);
  if (!chosen) return [];
  const stats = offered.map(({ id }) => ({
    label: t(`procedure.${id}`),
    value: t(id === chosen.id ? "downtime.chosen" : "downtime.choose"),
    action: id === chosen.id ? undefined : { update: actor.uuid, values: { "system.activity": id } },
  }));
  return [{ title: t("downtime.next"), hint: t("downtime.nextHint"), stats }];
}

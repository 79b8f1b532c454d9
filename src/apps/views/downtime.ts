import type { ActorDoc } from "../../rules/model/documents.ts";
import { activitiesOf } from "../../rules/party/downtime.ts";
import { PROCEDURES } from "../../rules/procedures.ts";
import { t } from "../../rules/text.ts";
import type { Row, Section } from "./view.ts";

/** Lets a player say what their character does when the GM next lets time pass. */
export function downtimeSections(actor: ActorDoc): Section[] {
  const { offered, chosen } = activitiesOf(actor, PROCEDURES);
  if (!chosen) return [];
  const rows = offered.map(({ id }): Row => {
    const name = t(`procedure.${id}`);
    if (id === chosen.id) return { name, tags: [{ label: t("downtime.chosen"), tone: "good" }] };
    return { name, action: { update: actor.uuid, values: { "system.activity": id } } };
  });
  return [{ title: t("downtime.next"), hint: t("downtime.nextHint"), rows, columns: true }];
}

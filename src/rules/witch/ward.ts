import * as v from "valibot";
import type { ActorDoc } from "../model/documents.ts";
import { itemsOf } from "../model/kinds.ts";
import { nameKey } from "../names.ts";
import { defineProcedure, impossible } from "../pipeline/procedure.ts";
import { t, Text, who } from "../text.ts";
import { isBroken, WardToken } from "./craft.ts";
import { standingOf } from "./standing.ts";
import { Witch, type WitchDoc } from "./witch.ts";

/** A token is keyed to a witch's wards by her name or her coven's. */
function keyedToken(bearer: ActorDoc, { name, system }: WitchDoc) {
  const keys = [name, system.coven].map(nameKey).filter(Boolean);
  return itemsOf(bearer, WardToken).find(
    (token) => keys.includes(nameKey(token.system.keyedTo)) && !isBroken(token.system.wear),
  );
}

/** The GM reports that someone has entered a Ward-Web. Its witch feels it, but does not learn who. */
export const trigger = defineProcedure(Witch, {
  id: "witch.trigger",
  version: 1,
  input: v.object({ actor: v.string(), area: Text, intruder: Text }),
  plan({ world, actor, source, form, targets }) {
    const web = standingOf(actor).find(({ uuid, data }) => uuid === source && data.ward !== undefined);
    if (!web) return impossible(t("witch.refusal.noWard"));
    // Whether someone carries a token is on their sheet.
    const others = world.present().filter(({ uuid }) => uuid !== actor.uuid && world.mayKnow(uuid));
    const stranger = { value: "other", label: t("witch.effigy.someoneElse"), bearer: undefined };
    const { label, bearer } =
      form.select("intruder", {
        label: t("witch.ward.intruder"),
        initial: targets[0]?.uuid,
        options: [
          stranger,
          ...others.map((other) => ({ value: other.uuid, label: who(other.uuid), bearer: other })),
        ],
      }) ?? stranger;
    const token = bearer && keyedToken(bearer, actor);
    return {
      title: web.name,
      img: web.img,
      input: { actor: actor.uuid, area: web.data.ward || web.name, intruder: label },
      refusals: token ? [t("witch.refusal.known", { name: label, token: token.name })] : [],
    };
  },
  *run(card, { actor, area, intruder }) {
    card.verdict({ tone: "failure", text: t("witch.ward.stirs", { area }) });
    card.say(t("witch.ward.entered", { name: intruder }), { secret: true });
    const options = [{ id: "heed", label: t("witch.ward.heed") }];
    yield* card.ask({ key: "heed", actor, prompt: t("witch.ward.alert", { name: who(actor) }), options });
  },
});

import { defineSetting } from "../model/settings.ts";
import { choice } from "../schema/index.ts";

export const BACKLASH_ON = defineSetting({
  id: "backlashOn",
  schema: choice(["anyRoll", "linkRoll"], "witch.backlashOn"),
});

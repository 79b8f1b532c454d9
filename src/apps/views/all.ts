import { views as caster } from "../caster/views.ts";
import { views as npc } from "../npc/views.ts";
import { views as weaver } from "../weaver/views.ts";
import { views as witch } from "../witch/views.ts";
import type { Views } from "./view.ts";

export const VIEWS: Views[] = [weaver, witch, caster, npc];

/** The first answer that any tradition gives. */
export const viewOf = <View>(ask: (views: Views) => View | undefined): View | undefined =>
  VIEWS.values().map(ask).find(Boolean);

import { ACTOR_KINDS, ITEM_KINDS } from "../src/rules/registry.ts";

export const KINDS = { Actor: ACTOR_KINDS, Item: ITEM_KINDS };

import type { Views } from "../views/view.ts";

export const views: Views = { actor: () => undefined };

import { t } from "../text.ts";
import type { Pool } from "./documents.ts";

/** The pool stored at `system.<id>.value`, labelled by the phrase `pool.<id>`. */
export const poolOf = (
  doc: { uuid: string },
  id: string,
  value: number,
  max: number | null,
  min: number | null = 0,
): Pool => ({ label: t(`pool.${id}`), doc: doc.uuid, path: `system.${id}.value`, value, min, max });

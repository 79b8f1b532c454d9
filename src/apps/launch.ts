import { type Cast, planNow, post } from "../casting/cast.ts";
import { refuse, type Refused } from "../casting/engine/table.ts";
import { loadLibrary } from "../casting/library.ts";
import { notify } from "../casting/reader.ts";
import { PROCEDURES } from "../rules/procedures.ts";
import { listOf, t } from "../rules/text.ts";
import { CastDialog } from "./dialog/cast-dialog.ts";
import { confirm } from "./shared/confirm.ts";

export interface Launch extends Cast {
  /** Whether to open the dialog. It opens unless stated, or the procedure has nothing to ask. */
  dialog?: boolean;
  /** Answers yes in advance to a question such as whether to spend the last hit points. */
  confirmed?: boolean;
}

/** Null when the user thought better of it. */
export type Launched = ChatMessage.Implementation | Refused | null;

/** The rest belong to turns and the clock. */
export const STARTABLE = PROCEDURES.filter(({ triggers }) => !triggers);

export const startable = (id: string) => STARTABLE.find((known) => known.id === id);

export const unknownProcedure = (id: string) =>
  t("refusal.noProcedure", { id: String(id), ids: listOf(STARTABLE.map((known) => known.id)) });

async function run(id: string, { dialog, confirmed, ...cast }: Launch): Promise<Launched> {
  const procedure = startable(id);
  if (!procedure) return refuse(unknownProcedure(id));
  await loadLibrary();
  const asks = dialog ?? !procedure.quick;
  const planned = planNow(procedure, cast, asks);
  if ("impossible" in planned) return refuse(planned.impossible);
  if (asks) return CastDialog.open(procedure, cast);
  const question = planned.refusals.length && !cast.overrule ? undefined : planned.plan.confirm;
  if (question && !confirmed && !(await confirm([question]))) return null;
  return post(procedure, cast);
}

const underWay = new Map<string, Promise<Launched>>();

/** Starts a procedure. Asking again for one that is still under way joins it, so nothing is cast twice. */
export function launch(id: string, options: Launch): Promise<Launched> {
  const key = JSON.stringify([id, options]);
  const running = underWay.get(key) ?? run(id, options).finally(() => underWay.delete(key));
  underWay.set(key, running);
  return running;
}

/** `launch` for a click: a refusal is told to the user. */
export async function launchAndTell(id: string, options: Launch): Promise<Launched> {
  const launched = await launch(id, options);
  if (launched && "refused" in launched) notify("warn", launched.refused);
  return launched;
}

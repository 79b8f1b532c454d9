import { type Data, isPlainObject } from "../../common/objects.ts";
import { messageOf } from "../../common/peer.ts";
import type { Action, Operation } from "../../common/protocol.ts";
import type { Document } from "../documents/document.ts";
import { game } from "../game.ts";
import { presenter } from "../presenter.ts";
import { practiceTable } from "../probe.ts";
import { type Place, collectionAt } from "./locate.ts";
import { type Prepared, prepareCreate, prepareDelete, prepareUpdate, refuseInvalid } from "./prepare.ts";
import { receive } from "./receive.ts";

export interface WriteOptions extends Data {
  parent?: Document | null;
  pack?: string | null;
}

interface Request extends WriteOptions {
  action: Action;
  documentName: string;
  data?: object[];
  updates?: Data[];
  ids?: string[];
}

async function dryRun(request: Request): Promise<{ operation: Operation; prepared: Prepared[] }> {
  const { action, documentName, parent = null, pack: named, data, updates, ids, ...rest } = request;
  if ("rollMode" in rest) throw new Error("rollMode is deprecated: use messageMode.");
  const pack = parent?.pack ?? named ?? null;
  const place: Place = { documentName, parent, pack };
  const options: Data = {
    render: true,
    ...(action === "update" && { diff: true }),
    ...rest,
    action,
    parent,
    pack,
  };
  const doomed = rest.deleteAll ? collectionAt(place)?.map(({ id }) => id) : ids;
  const steps = {
    create: data?.map((entry) => () => prepareCreate(place, entry, options)),
    update: updates?.map((entry) => () => prepareUpdate(place, entry, options)),
    delete: doomed?.map((id) => () => prepareDelete(place, id, options)),
  }[action];
  if (!steps) throw new Error(`An operation to ${action} ${documentName} needs its data, updates or ids.`);
  const prepared: Prepared[] = [];
  for (const step of steps) prepared.push(await step().catch(refuseInvalid));
  const entries = prepared.filter((entry) => isPlainObject(entry));
  const parentUuid = parent?.uuid ?? null;
  return {
    prepared,
    operation: { action, documentName, parentUuid, pack, entries, options: { ...options, parent: null } },
  };
}

async function send(operations: Operation[]): Promise<Document[][]> {
  const began = performance.now();
  try {
    const result = await game._server.call("write", operations);
    const written = result.operations.map((operation) => receive(operation, game.userId));
    if (result.error) throw new Error(result.error);
    return written;
  } catch (error) {
    presenter.showError(messageOf(error));
    throw error;
  } finally {
    practiceTable.timings.writes += performance.now() - began;
    practiceTable.timings.count++;
  }
}

/** One operation. Entries that are vetoed, invalid or change nothing are left out of it and of its result. */
export async function modifyDocuments(request: Request): Promise<Document[]> {
  const { operation } = await dryRun(request);
  return operation.entries.length > 0 ? ((await send([operation]))[0] ?? []) : [];
}

/**
 * One refusal cancels the whole batch. So does an operation with nothing to write: whether Foundry lets that pass is
 * not known, so this takes the stricter side.
 */
export async function modifyBatch(requests: Request[]): Promise<Document[][]> {
  const operations: Operation[] = [];
  for (const request of requests) {
    const { operation, prepared } = await dryRun(request);
    if (prepared.includes("refused")) return [];
    if (operation.entries.length === 0) {
      console.warn(
        `modifyBatch was cancelled: its ${request.action} of ${request.documentName} changes nothing.`,
      );
      return [];
    }
    operations.push(operation);
  }
  return send(operations);
}

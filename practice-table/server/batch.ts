import type { Data } from "../common/objects.ts";
import { messageOf } from "../common/peer.ts";
import type { Operation, WriteResult } from "../common/protocol.ts";
import { apply } from "./apply.ts";
import { check } from "./check.ts";
import type { WriteFault } from "./faults.ts";
import type { World } from "./world.ts";

function drops(fault: WriteFault | undefined, { documentName }: Operation, index: number): boolean {
  if (fault?.kind !== "missing") return false;
  return fault.operations?.includes(index) ?? (fault.documentName ?? documentName) === documentName;
}

/** A dry run and then the writes. It is no transaction: a late failure leaves the earlier writes in place. */
export function writeBatch(
  world: World,
  user: Data,
  operations: Operation[],
  fault?: WriteFault,
): WriteResult {
  for (const operation of operations) check(world, user, operation);
  const failsAt = fault?.kind === "reject" ? 0 : fault?.kind === "partial" ? fault.applied : undefined;
  const written: Operation[] = [];
  try {
    for (const [index, operation] of operations.slice(0, failsAt).entries()) {
      check(world, user, operation);
      written.push(
        drops(fault, operation, index) ? { ...operation, entries: [] } : apply(world, user, operation),
      );
    }
  } catch (error) {
    return { operations: written, error: messageOf(error) };
  }
  return { operations: written, error: failsAt === undefined ? undefined : "The server failed to write." };
}

import type { Operation } from "../common/protocol.ts";

interface Trigger {
  /** Only a write with an operation on this kind of document sets the fault off. */
  documentName?: string;
  /** How many such writes to let pass first. */
  skip?: number;
}

export type WriteFault = Trigger &
  (
    | /** Nothing is written, and the call rejects. */ { kind: "reject" }
    | /** The first `applied` operations are written, and then the call rejects. */ {
        kind: "partial";
        applied: number;
      }
    | /** The call resolves, but the operations at these positions (or else all on `documentName`) are not written. */ {
        kind: "missing";
        operations?: number[];
      }
  );

/** `anonymousQuery` leaves `user` out of the next query's context. */
export type Fault = WriteFault | { kind: "anonymousQuery" };

/** Each fault strikes once. */
export class Faults {
  #writes: WriteFault[] = [];
  #anonymousQueries = 0;

  add(fault: Fault): void {
    if (fault.kind === "anonymousQuery") this.#anonymousQueries++;
    else this.#writes.push({ ...fault });
  }

  clear(): void {
    this.#writes = [];
    this.#anonymousQueries = 0;
  }

  takeForQuery(): boolean {
    return this.#anonymousQueries > 0 && this.#anonymousQueries-- > 0;
  }

  takeForWrite(operations: Operation[]): WriteFault | undefined {
    const fault = this.#writes.find(
      ({ documentName }) =>
        !documentName || operations.some((operation) => operation.documentName === documentName),
    );
    if (!fault) return undefined;
    if (fault.skip) {
      fault.skip--;
      return undefined;
    }
    this.#writes = this.#writes.filter((other) => other !== fault);
    return fault;
  }
}

/** A mistake in the project's sources. Commands print its message alone, as a stack would not help. */
export class SourceError extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Gathers what is wrong with many files, so that one run reports them all. */
export class Faults {
  readonly #lines: string[] = [];

  /** Runs `work`. If it throws, blames `file` and gives `undefined`. */
  check<T>(file: string, work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.#lines.push(`${file}: ${messageOf(error).replaceAll("\n", "\n    ")}`);
      return undefined;
    }
  }

  throwIfAny(): void {
    if (this.#lines.length > 0) throw new SourceError(this.#lines.join("\n"));
  }
}

/** Runs a command's body, and exits with the message of any `SourceError`. */
export async function command(body: () => unknown): Promise<void> {
  try {
    await body();
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    console.error(error.message);
    process.exit(1);
  }
}

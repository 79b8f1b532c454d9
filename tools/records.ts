/** True of arrays too, whose indexes are keys like any other. */
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

/** The package ships no declarations. This follows its JSDoc. */
declare module "@foundryvtt/foundryvtt-cli" {
  export function extractPack(
    source: string,
    destination: string,
    options: { transformEntry: (entry: Record<string, unknown>) => boolean },
  ): Promise<void>;
}

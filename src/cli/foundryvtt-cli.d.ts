/** The package ships no declarations. These follow its JSDoc, for the calls that we make. */
declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(source: string, destination: string): Promise<void>;
}

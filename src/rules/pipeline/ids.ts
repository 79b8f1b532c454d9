/** A Foundry id that depends only on its seed, so that replaying a card names the same documents. */
export function stableId(seed: string): string {
  let hash = 0xcbf29ce484222325n;
  for (let index = 0; index < seed.length; index++)
    hash = BigInt.asUintN(64, (hash ^ BigInt(seed.charCodeAt(index))) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}

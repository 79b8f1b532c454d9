import uFuzzy from "@leeoniya/ufuzzy";
import type { Listing } from "./listings.ts";

/** Forgives one slip in each word, in any alphabet. */
const fuzzy = new uFuzzy({
  unicode: true,
  interSplit: "[^\\p{L}\\d]+",
  intraSplit: null,
  interBound: "[^\\p{L}\\d]",
  intraBound: null,
  intraChars: "[\\p{L}\\d]",
  intraMode: 1,
});

/** Up to this many words may come in any order. */
const SHUFFLED = 3;
/** Ranking is the slow part, so more matches than this stay in order of name. */
const RANKED = 1000;
const LONGEST = 100;

/** The best matches first. */
export function search(listings: Listing[], query: string): Listing[] {
  const needle = uFuzzy.latinize(query.trim().slice(0, LONGEST));
  if (!needle) return listings;
  const haystack = listings.map(({ words }) => words);
  const [found, info, order] = fuzzy.search(haystack, needle, SHUFFLED, RANKED);
  const places = order ? order.flatMap((rank) => info.idx[rank] ?? []) : (found ?? []);
  return places.flatMap((place) => listings[place] ?? []);
}

import { maxBy } from "es-toolkit";
import { formatPips } from "../dice/d6.ts";
import { type Doc, idOf } from "../model/documents.ts";
import { itemsOf, type SystemOf } from "../model/kinds.ts";
import { listOf, t, type Text } from "../text.ts";
import type { WitchContext } from "./action.ts";
import { Focus, isBroken, Site, WardToken } from "./craft.ts";
import { type Aid, type Circumstances, FOCI, type WeaveRoll } from "./rolls.ts";

export type SiteDoc = Doc<SystemOf<typeof Site>>;
type Gives = SystemOf<typeof Focus>["aid"];

/** A ritual or effigy focus, or a lasting binding, takes this many times as long. */
export const SLOWLY = 10;
export const NONE = "none";

/** Where the working is done. Undefined is nowhere special. */
export function askLocus({ form, actor }: WitchContext, needed = false): SiteDoc | undefined {
  const sites = itemsOf(actor, Site).filter(({ system }) => !isBroken(system.wear));
  return form.select("locus", {
    label: t("witch.cast.locus"),
    initial: needed ? sites.find(({ system }) => system.prepared)?.name : undefined,
    options: [
      { value: NONE, label: t("witch.cast.nowhere"), site: undefined },
      ...sites.map((site) => ({ value: site.name, label: site.name, site })),
    ],
  })?.site;
}

interface Offered extends Aid {
  value: string;
  skill?: string;
  stacks?: boolean;
  slow?: boolean;
  /** The items that it works through. */
  items: Doc[];
}

export interface FocusTerms {
  locus?: SiteDoc;
  routed?: boolean;
  takesTokens?: boolean;
}

function offered({ actor }: WitchContext, rolls: WeaveRoll[], { locus, routed, takesTokens }: FocusTerms) {
  const foci = itemsOf(actor, Focus).filter(({ system }) => !isBroken(system.wear));
  const held = locus ? [...foci, locus] : foci;
  const tokens =
    takesTokens || held.some(({ system }) => system.takesTokens)
      ? itemsOf(actor, WardToken).filter(({ system }) => system.strong && !isBroken(system.wear))
      : [];
  const helps = ({ pips, ease, skill }: Gives) =>
    pips + ease > 0 && (skill === "any" || rolls.some((roll) => roll.skill === skill));
  const tools = foci.find(({ system }) => system.tools);
  const rites = routed ? (["ritual", "effigyTn", "effigyPips"] as const) : (["ritual"] as const);
  const all: Offered[] = [
    ...rites.map((value) => ({
      ...FOCI[value],
      value,
      slow: true,
      items: value === "ritual" ? [locus, tools].filter((item) => item !== undefined) : [],
    })),
    ...[...held, ...tokens]
      .filter(({ system }) => helps(system.aid))
      .map((item) => ({ ...item.system.aid, value: item.name, label: item.name, items: [item] })),
  ];
  return { all, tools };
}

/** A focus's name with what it gives. */
function offerOf({ label, pips, ease }: Aid): Text {
  const gives = [...(pips ? [formatPips(pips)] : []), ...(ease ? [t("witch.focus.ease", { ease })] : [])];
  return gives.length ? t("witch.focus.offer", { name: label, gives: listOf(gives) }) : label;
}

/** Asks for one focus, and any that stack with it. `place` then puts each on a roll. */
export function askFoci(context: WitchContext, rolls: WeaveRoll[], terms: FocusTerms) {
  const { form } = context;
  const { all, tools } = offered(context, rolls, terms);
  const none: Offered = { value: NONE, label: t("witch.focus.none"), items: [] };
  const main =
    form.select("focus", {
      label: t("witch.cast.focus"),
      options: [none, ...all.filter(({ stacks }) => !stacks)].map((focus) => ({
        ...focus,
        label: offerOf(focus),
        focus,
      })),
    })?.focus ?? none;
  const stacked = all.filter(
    ({ stacks, label, items: [item] }) =>
      stacks &&
      form.toggle(`stack-${idOf(item?.uuid ?? "")}`, {
        label: t("witch.focus.stacked", { name: label }),
        initial: true,
      }),
  );
  const chosen = main === none ? stacked : [main, ...stacked];
  const ritual = main.value === "ritual";
  const refusals: Text[] = [
    ...(ritual && !terms.locus?.system.prepared ? [t("witch.refusal.ritualLocus")] : []),
    ...(ritual && !tools ? [t("witch.refusal.ritualTools")] : []),
  ];
  const free = chosen.some(({ skill = "any" }) => skill === "any");
  const options = rolls.map(({ label }, index) => ({ value: String(index + 1), label, index }));
  // Declared here, beside the focus, though which roll is best depends on what is asked later.
  const wanted =
    free && rolls.length > 1
      ? form.select("focusOn", {
          label: t("witch.cast.focusOn"),
          options: [{ value: "best", label: t("witch.focus.best"), index: undefined }, ...options],
        })?.index
      : undefined;

  const on = (roll: number): Circumstances["aids"] =>
    chosen.map(({ label, pips, ease, skill = "any" }) => ({
      label,
      pips,
      ease,
      roll: skill === "any" ? roll : rolls.findIndex((other) => other.skill === skill),
    }));

  function place(chanceWith: (aids: Circumstances["aids"]) => number) {
    const best = free && rolls.length > 1 ? maxBy(options, ({ index }) => chanceWith(on(index))) : undefined;
    const notes = best ? [t("witch.focus.helpsMost", { roll: best.label })] : [];
    return { aids: on(wanted ?? best?.index ?? 0), notes };
  }
  return { place, refusals, slow: main.slow === true, items: chosen.flatMap(({ items }) => items) };
}

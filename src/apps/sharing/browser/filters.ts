import { uniq, uniqBy } from "es-toolkit";
import { nameKey, sameName } from "../../../rules/names.ts";
import type { Choices } from "../../../rules/pipeline/form.ts";
import { t, type Text } from "../../../rules/text.ts";
import { isMagic, traditionName, typeName } from "../shelves.ts";
import type { Page } from "../window.ts";
import type { Listing } from "./listings.ts";

/** The choice of type that stands for spells, weaves, techniques and their like. */
export const MAGIC = "magic";

type Option = { value: string; label: Text };

const optionsOf = (values: (string | undefined)[], labelOf = (value: string) => value): Option[] =>
  uniqBy(
    uniq(values).flatMap((value) => value || []),
    nameKey,
  )
    .map((value) => ({ value, label: labelOf(value) }))
    .sort((one, other) => one.label.localeCompare(other.label));

/** Each filter offers only what those before it have left, and one with nothing to offer is not shown. */
export function narrow(all: Listing[], choices: Choices): { listings: Listing[]; fields: Page["fields"] } {
  let listings = all;
  const fields: Page["fields"] = [];

  function select(name: string, options: Option[], passes: (listing: Listing, value: string) => boolean) {
    if (!options.length) return;
    const value = options.find((option) => option.value === choices[name])?.value ?? "";
    const any = { value: "", label: t("browser.any") };
    fields.push({ name, type: "select", label: t(`browser.${name}`), value, options: [any, ...options] });
    if (value) listings = listings.filter((listing) => passes(listing, value));
  }

  function bound(name: string, passes: (full: number, value: number) => boolean) {
    const value = choices[name];
    fields.push({ name, type: "number", label: t(`browser.${name}`), hint: t("browser.priceHint"), min: 0 });
    if (typeof value === "number")
      listings = listings.filter(({ price }) => price && passes(price.full, value));
  }

  const traditions = listings.map(({ tradition }) => tradition);
  select("tradition", optionsOf(traditions, traditionName), ({ tradition }, value) => tradition === value);

  // A sheet may ask for a type that no compendium has yet.
  const asked = String(choices.type ?? "");
  const types = [...listings.map(({ type }) => type), asked === MAGIC ? "" : asked];
  select(
    "type",
    [{ value: MAGIC, label: t("browser.magic") }, ...optionsOf(types, typeName)],
    (item, value) => (value === MAGIC ? isMagic(item) : item.type === value),
  );

  const disciplines = listings.map(({ discipline }) => discipline);
  select("discipline", optionsOf(disciplines), ({ discipline = "" }, value) => sameName(discipline, value));

  select("aspect", optionsOf(listings.flatMap(({ aspects = [] }) => aspects)), ({ aspects = [] }, value) =>
    aspects.some((aspect) => sameName(aspect, value)),
  );

  if (listings.some(({ price }) => price)) {
    bound("least", (full, least) => full >= least);
    bound("most", (full, most) => full <= most);
  }
  return { listings, fields };
}

import { icons as gameIcons } from "@iconify-json/game-icons";
import { icon } from "../src/rules/icon.ts";
import { SERVED_AT } from "./identity.ts";

export const TINTS = ["weaver", "witch", "caster"] as const;
export type Tint = (typeof TINTS)[number];

export const PALETTES = {
  plain: { centre: "#4a4658", edge: "#1c1a24", glyph: "#f4efe4" },
  weaver: { centre: "#6542b0", edge: "#24154a", glyph: "#f3ecff" },
  witch: { centre: "#2b7442", edge: "#0b2616", glyph: "#e6ffd9" },
  caster: { centre: "#ad4a17", edge: "#3d1305", glyph: "#fff0dc" },
};

const GLYPHS = new Map(Object.entries(gameIcons.icons));
const GLYPH_SIZE = 512;
const PADDING = 64;

export interface Icon {
  name: string;
  tint?: Tint | undefined;
}

/** The icon's place in `dist/`. */
export const iconFile = ({ name, tint }: Icon): string => icon(name, tint).slice(`${SERVED_AT}/`.length);

/** Throws if there is no such glyph. */
export function iconPath({ name, tint }: Icon): string {
  glyphOf(name);
  return icon(name, tint);
}

function glyphOf(name: string): string {
  const glyph = GLYPHS.get(name);
  if (glyph) return glyph.body;
  const words = name.split("-");
  const near = GLYPHS.keys().filter((other) => other.split("-").some((word) => words.includes(word)));
  const hint = near.take(12).toArray().join(", ");
  throw new Error(`missing icon: game-icons has no "${name}"${hint && `. It has ${hint}`}`);
}

/** A light glyph on a dark tile. Foundry's canvas needs the explicit width and height. */
export function drawIcon({ name, tint }: Icon): string {
  const { centre, edge, glyph } = PALETTES[tint ?? "plain"];
  const tile = GLYPH_SIZE + 2 * PADDING;
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 ${tile} ${tile}">` +
    `<radialGradient id="t" cy=".35" r=".85"><stop stop-color="${centre}"/>` +
    `<stop offset="1" stop-color="${edge}"/></radialGradient>` +
    `<rect width="${tile}" height="${tile}" rx="${PADDING}" fill="url(#t)"/>` +
    `<g color="${glyph}" transform="translate(${PADDING} ${PADDING})">${glyphOf(name)}</g></svg>`
  );
}

const MENTIONS = [
  new RegExp(String.raw`${SERVED_AT}/icons/(?:(?<tint>[\w-]+)/)?(?<name>[\w-]+)\.svg`, "g"),
  /\bicon\(\s*"(?<name>[^"]+)"(?:,\s*"(?<tint>[^"]+)")?/g,
];

/** Each icon that `text` names, by its path or by a literal call of `icon`. Throws if one cannot be drawn. */
export function iconsIn(text: string): Icon[] {
  return MENTIONS.flatMap((pattern) => text.matchAll(pattern).toArray()).map(({ groups = {} }) => {
    const { name = "" } = groups;
    const tint = TINTS.find((known) => known === groups.tint);
    if (tint !== groups.tint) throw new Error(`unknown tint "${groups.tint}": use ${TINTS.join(", ")}`);
    glyphOf(name);
    return { name, tint };
  });
}

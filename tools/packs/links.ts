import { cloneDeepWith } from "es-toolkit";
import { SYSTEM_ID } from "../identity.ts";
import type { SourceFile, SourcePack } from "./sources.ts";

export type Sources = ReadonlyMap<string, SourcePack>;

export const uuidOf = ({ pack, meta, id }: SourceFile): string =>
  `Compendium.${SYSTEM_ID}.${pack}.${meta.type}.${id}`;

/** The file that `<pack>/<file name>` names. */
export function follow(sources: Sources, reference: string): SourceFile {
  const [pack = "", ...name] = reference.split("/");
  const file = sources.get(pack)?.files.get(name.join("/"));
  if (!file) throw new Error(`broken link: no document "${reference}" (write <pack>/<file name>)`);
  return file;
}

/** A file's data, with each `@Link[<pack>/<file name>]` turned into Foundry's `@UUID[…]`. */
export const withLinks = (sources: Sources, file: SourceFile): unknown =>
  cloneDeepWith(file.data, (value: unknown) =>
    typeof value === "string"
      ? value.replace(/@Link\[([^\]]*)\]/g, (_, to: string) => `@UUID[${uuidOf(follow(sources, to))}]`)
      : undefined,
  );

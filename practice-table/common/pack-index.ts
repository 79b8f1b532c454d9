import { type Data, getProperty, setProperty } from "./objects.ts";

const INDEX_FIELDS = ["_id", "name", "img", "type", "sort", "folder"];

export function indexEntry(source: Data, extraFields: string[] = []): Data {
  const entry: Data = {};
  for (const path of [...INDEX_FIELDS, ...extraFields]) {
    const value = getProperty(source, path);
    if (value !== undefined) setProperty(entry, path, value);
  }
  return entry;
}

import { join, resolve } from "node:path";

export const ROOT = join(import.meta.dirname, "..");
export const DIST = join(ROOT, "dist");

/** npm runs scripts from the root, but a path on its command line is relative to where it was typed. */
export const fromCaller = (path: string): string => resolve(process.env.INIT_CWD ?? ".", path);

import { tmpdir } from "node:os";
import { parse } from "node:path";
import { deburr, kebabCase } from "es-toolkit";
import { t } from "../../rules/text.ts";
import { argumentsOf, CliError, misuse } from "../command.ts";
import { causeOf, writeWhole } from "../disk.ts";
import { moduleZip } from "../module.ts";
import { CREDIT_OPTIONS, sourceFor } from "../source.ts";
import { print } from "../words.ts";

const OPTIONS = {
  ...CREDIT_OPTIONS,
  out: { type: "string" },
  id: { type: "string" },
  version: { type: "string", default: "1.0.0" },
  url: { type: "string" },
} as const;

/** The prefix keeps a title such as "Core" from taking the id of another package. */
function idFrom(title: string): string | undefined {
  const slug = kebabCase(
    deburr(title)
      .replaceAll(/['’]/g, "")
      .replaceAll(/[^A-Za-z0-9]+/g, " ")
      .slice(0, 60),
  );
  return slug ? `triweave-${slug}` : undefined;
}

export default async function pack(args: string[]): Promise<boolean> {
  const { values, positionals } = argumentsOf(args, 1, OPTIONS);
  const [path = ""] = positionals;
  const { out, version, url } = values;
  if (!out) throw misuse(t("cli.pack.noOut"));
  if (!/\.zip$/i.test(out)) throw misuse(t("cli.pack.notZip", { path: out }));
  if (!/^\d[\w.+-]*$/.test(version)) throw misuse(t("cli.pack.badVersion", { version }));
  if (url !== undefined && !(/^https?:\/\//.test(url) && URL.canParse(url)))
    throw misuse(t("cli.pack.badUrl", { url }));

  const reading = await sourceFor(out, path, values);
  const count = reading.entries.length + reading.actors.length;
  if (count === 0) throw new CliError(t("cli.pack.empty", { path }));
  // Foundry's own lists show a package's title as it is written.
  const title = (reading.title || parse(path).name).replaceAll(/[<>]/g, "");
  const author = reading.author.replaceAll(/[<>]/g, "");
  const id = values.id ?? idFrom(title) ?? idFrom(parse(path).name) ?? "";
  if (!/^[a-z0-9]+(?:-[a-z0-9]+)*$/.test(id)) throw misuse(t("cli.pack.badId"));

  const folder = url?.replace(/\/$/, "");
  const links = folder && {
    manifest: `${folder}/module.json`,
    download: `${folder}/${encodeURIComponent(parse(out).base)}`,
  };
  const zip = await moduleZip({ ...reading, title: title || id, author }, { id, version, ...links }).catch(
    (error: unknown) => {
      throw new CliError(t("cli.cannotWrite", { path: tmpdir(), cause: causeOf(error) }));
    },
  );
  await writeWhole(out, zip);
  print(t("cli.wrote", { path: out, count }), t("cli.pack.next", { id }));
  if (links) print(t("cli.pack.publish", links));
  return true;
}

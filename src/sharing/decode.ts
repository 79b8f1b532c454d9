import { t } from "../rules/text.ts";
import { refusal } from "./problems.ts";

// Browsers and Node both have it, but the language's own declarations do not.
declare const TextDecoder: new (
  label: string,
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** What spreadsheets and editors save: the detector's name for each, and the decoder's. */
const ENCODINGS: Record<string, string> = {
  // Only the start of a large file is examined, and what follows must not be misread in silence.
  ascii: "utf-8",
  "utf-8": "utf-8",
  "utf-8-sig": "utf-8",
  "utf-16": "utf-16le",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  cp1252: "windows-1252",
};

const BIG_ENDIAN_MARK = 0xfe;
const BYTES_EXAMINED = 4_000_000;

export async function decode(bytes: Uint8Array): Promise<string> {
  // Its models are large, and pasted text and exports never need them.
  const { chardet } = await import("jschardet");
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: Object.keys(ENCODINGS),
    compatNames: false,
    maxBytes: BYTES_EXAMINED,
  });
  // The detector gives both of UTF-16's byte order marks one name.
  const label =
    encoding === "utf-16" && bytes[0] === BIG_ENDIAN_MARK ? "utf-16be" : ENCODINGS[encoding ?? ""];
  if (!label) throw refusal(t("sharing.problem.notText"));
  try {
    return new TextDecoder(label, { fatal: true }).decode(bytes);
  } catch {
    throw refusal(t("sharing.problem.brokenText", { encoding: label }));
  }
}

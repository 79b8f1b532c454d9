import { mkdtempDisposableSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { writeFile } from "../../tools/files.ts";
import { example, triweave } from "../cli/support.ts";
import { expect, openTable, test } from "./support/index.ts";

test("a grimoire is packed as a module, installed, and cast from", async ({ browser }) => {
  using folder = mkdtempDisposableSync(join(tmpdir(), "triweave-test-"));
  const zip = join(folder.path, "book.zip");
  const installed = join(folder.path, "modules/lamplighter");
  expect(triweave("pack", example("grimoire.json"), "--out", zip, "--id", "lamplighter").status).toBe(0);
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(zip))))
    writeFile(join(installed, path), bytes);

  await using table = await openTable(browser, { moduleDirs: [installed] });
  const gm = await table.seat("Gamemaster");
  const sheet = await gm.openSheet("Ilsabet");
  await gm.getByRole("tab", { name: /Compendi/ }).click();
  await gm.getByText("The Lamplighter’s Book").click();
  await gm.getByText("Wick Dart").dragTo(sheet);

  const reserve = await gm.read("Ilsabet", "system.er.value");
  await gm.target("Vis Renegade");
  await gm.faces(3, 3, 3, 3, 3, 3);
  await sheet
    .locator(".tw-row", { hasText: "Wick Dart" })
    .getByRole("button", { name: "Cast", exact: true })
    .click();
  await gm.locator(".tw-cast .tw-go").click();
  await expect(gm.lastCard()).toContainText("Wick Dart");
  await expect(gm.lastCard()).toContainText("Success");
  await expect.poll(() => gm.read("Ilsabet", "system.er.value")).toBe(reserve - 1);
});

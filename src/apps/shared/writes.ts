/** Any actor, item or effect that a sheet can show, those in compendia included. */
export async function sheetDocument(uuid: string) {
  const found = await foundry.utils.fromUuid(uuid);
  return found instanceof Actor || found instanceof Item || found instanceof ActiveEffect ? found : undefined;
}

/** Writes fields by dotted path. */
export async function updateFields(uuid: string, values: Record<string, unknown>): Promise<void> {
  await (await sheetDocument(uuid))?.update(values);
}

export async function openSheet(document: { sheet: unknown } | null | undefined): Promise<void> {
  const sheet = document?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}

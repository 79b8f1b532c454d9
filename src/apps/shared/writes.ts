/** Any actor, item or effect that a sheet can show, those in compendia included. */
export async function sheetDocument(uuid: string) {
  const found = await foundry.utils.fromUuid(uuid);
  return found instanceof Actor || found instanceof Item || found instanceof ActiveEffect ? found : undefined;
}

/** Writes fields by dotted path. */
export async function updateFields(uuid: string, values: Record<string, unknown>): Promise<void> {
  await (await sheetDocument(uuid))?.update(values);
}

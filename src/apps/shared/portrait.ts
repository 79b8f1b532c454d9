/** Core's `editImage` saves by submitting the whole form, which our sheets never do. */
export async function editImage(this: {
  document: Actor.Implementation | Item.Implementation;
}): Promise<void> {
  const shown = this.document;
  const picker = new foundry.applications.apps.FilePicker.implementation({
    type: "image",
    current: shown._source.img ?? "",
    callback: (img: string) => void shown.update({ img }),
  });
  await picker.browse();
}

import { CONST } from "../../client/config.ts";
import type { Document } from "../../client/documents/index.ts";
import { game } from "../../client/game.ts";
import { type Data, expandObject, getProperty, mergeObject } from "../../common/objects.ts";
import { ApplicationV2 } from "../api/application.ts";
import type { Configuration, Context, Options, RenderOptions } from "../api/options.ts";
import { typeLabel } from "../documents.ts";
import { TEXT } from "../strings.ts";
import { FilePicker } from "../ux/file-picker.ts";
import { FormDataExtended } from "../ux/form-data.ts";

interface SheetSettings<Shown> {
  document: Shown;
  viewPermission: number;
  editPermission: number;
}

export type SheetOptions = Options & Partial<SheetSettings<Document>>;

function submitDocument(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  data: FormDataExtended,
  { updateData, ...options }: Data & { updateData?: Data } = {},
): unknown {
  if (!this.isEditable) return;
  return this._processSubmitData(
    event,
    form,
    this._prepareSubmitData(event, form, data, updateData),
    options,
  );
}

/** As in core, the new image is only shown. It is saved if the form submits on change. */
async function editImage(this: DocumentSheetV2, _event: MouseEvent, target: HTMLElement): Promise<void> {
  const path = target.dataset.edit;
  if (!(target instanceof HTMLImageElement) || !path)
    throw new Error("editImage needs an img with data-edit.");
  const callback = (src: string) => {
    target.src = src;
    if (this.options.form.submitOnChange) void this.submit({ updateData: expandObject({ [path]: src }) });
  };
  await new FilePicker({ current: String(getProperty(this.document._source, path)), callback }).browse();
}

export class DocumentSheetV2<Shown extends Document = Document> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: SheetOptions = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED,
    editPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER,
    actions: { editImage },
    form: { handler: submitDocument },
  };

  declare readonly options: Readonly<Configuration & SheetSettings<Shown>>;
  #titledFor = "";

  get document(): Shown {
    return this.options.document;
  }

  override get title(): string {
    const { documentName, name, _source } = this.document;
    return [typeLabel(documentName, _source.type), name].filter(Boolean).join(": ");
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable(): boolean {
    const { document, editPermission } = this.options;
    return !document.compendium?.locked && document.testUserPermission(game.user, editPermission);
  }

  override _initializeApplicationOptions(options: SheetOptions): Configuration {
    if (!options.document) throw new Error(`${this.constructor.name} needs a document.`);
    const uniqueId = `${this.constructor.name}-${options.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  override _canRender(_options: RenderOptions): void {
    if (!this.isVisible) throw new Error(TEXT.sheets.forbidden(this.document.documentName));
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (this.#titledFor !== this.document.name) options.window = { title: this.title, ...options.window };
    this.#titledFor = this.document.name;
  }

  override async _prepareContext(options: RenderOptions): Promise<Context> {
    const { document, isEditable: editable, id: rootId } = this;
    const context = await super._prepareContext(options);
    return {
      ...context,
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      user: game.user,
      rootId,
    };
  }

  override async _onFirstRender(_context: Context, _options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
  }

  override async _onRender(_context: Context, _options: RenderOptions): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  /** Buttons are form controls too, so a button that observers need must be enabled again. */
  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (this.window.content?.contains(control)) control.toggleAttribute("disabled", disabled);
    }
  }

  override _onClose(_options: object): void {
    delete this.document.apps[this.id];
  }

  _processFormData(_event: Event | null, _form: HTMLFormElement, data: FormDataExtended): Data {
    return expandObject(data.object);
  }

  _prepareSubmitData(
    event: Event,
    form: HTMLFormElement,
    data: FormDataExtended,
    updateData: Data = {},
  ): Data {
    return mergeObject(this._processFormData(event, form, data), updateData);
  }

  async _processSubmitData(
    _event: Event,
    _form: HTMLFormElement,
    data: Data,
    options: Data = {},
  ): Promise<object> {
    return { updated: await this.document.update(data, options) };
  }
}

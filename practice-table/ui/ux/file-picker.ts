import { ask, field } from "../chrome/controls.ts";
import { h } from "../dom.ts";
import { TEXT } from "../strings.ts";

interface PickerOptions {
  current?: string;
  callback(path: string): unknown;
}

/** There are no files to browse here, so the image is asked for by its path. */
export class FilePicker {
  static readonly implementation = FilePicker;
  readonly #options: PickerOptions;

  constructor(options: PickerOptions) {
    this.#options = options;
  }

  async browse(): Promise<void> {
    const input = h("input", { name: "src", value: this.#options.current });
    const answer = await ask(TEXT.sheets.image, field(TEXT.sheets.image, input));
    if (answer?.src) this.#options.callback(answer.src);
  }
}

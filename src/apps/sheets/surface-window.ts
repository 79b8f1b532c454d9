import { TriweaveWindow } from "../shared/window.ts";
import type { Presenter } from "./presenter.ts";
import { Surface } from "./surface.ts";

/** A window that is no document's sheet, but is made of the same sections, rows and buttons. */
export class SurfaceWindow extends TriweaveWindow {
  readonly #surface = new Surface(this);

  protected present(): Presenter {
    return this.#surface.present({ id: this.id, editable: true, editing: false });
  }

  protected override patch(fresh: HTMLElement | undefined, content: HTMLElement): boolean {
    return this.#surface.show(fresh, content);
  }
}

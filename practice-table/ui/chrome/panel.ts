import { ApplicationV2, instances } from "../api/application.ts";
import type { Options } from "../api/options.ts";
import type { Child } from "../dom.ts";
import { patch, watchWorld } from "./live.ts";

/** One of the table's own windows. It follows the world, and closes when `draw` has nothing left to show. */
class Panel extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = { classes: ["pt-window"] };

  readonly #draw: () => Child[] | undefined;

  constructor(options: Options, draw: () => Child[] | undefined) {
    super(options);
    this.#draw = draw;
    const stop = watchWorld(() => void this.render());
    this.addEventListener("close", stop);
  }

  override async _renderHTML(): Promise<Child[] | undefined> {
    return this.#draw();
  }

  override _replaceHTML(children: Child[] | undefined, content: HTMLElement): void {
    if (children) patch(content, children);
    else void this.close();
  }
}

export function openPanel(
  options: Options & { id: string },
  draw: () => Child[] | undefined,
): Promise<unknown> {
  return (instances.get(options.id) ?? new Panel(options, draw)).render({ force: true });
}

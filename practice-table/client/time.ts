import type { Data } from "../common/objects.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";

/** The world's clock, kept in a world setting, so that only a GM can move it. */
export class GameTime {
  #worldTime: number;

  constructor() {
    game.settings.register("core", "time", {
      scope: "world",
      type: Number,
      default: 0,
      onChange: (time, options, userId) => this.#onChange(Number(time), options, userId),
    });
    this.#worldTime = Number(game.settings.get("core", "time"));
  }

  get worldTime(): number {
    return this.#worldTime;
  }

  advance(seconds: number): Promise<number> {
    return this.set(this.#worldTime + seconds);
  }

  async set(time: number): Promise<number> {
    if (!Number.isFinite(time)) throw new Error("The world time must be a finite number of seconds.");
    await game.settings.set("core", "time", time);
    return this.#worldTime;
  }

  #onChange(time: number, options: Data, userId: string): void {
    const delta = time - this.#worldTime;
    this.#worldTime = time;
    Hooks.callAll("updateWorldTime", time, delta, options, userId);
  }
}

import { TEXT } from "./strings.ts";

export const SECONDS = { minute: 60, hour: 3600, day: 86_400 } as const;

const relative = new Intl.RelativeTimeFormat("en", { style: "narrow" });

export function timeSince(timestamp: number, now = Date.now()): string {
  const elapsed = (now - timestamp) / 1000;
  const unit = (["day", "hour", "minute"] as const).find((name) => elapsed >= SECONDS[name]);
  return unit ? relative.format(-Math.floor(elapsed / SECONDS[unit]), unit) : TEXT.chat.now;
}

/** World time is seconds from the start of day 1. */
export function clockFace(worldTime: number): string {
  const time = new Date(worldTime * 1000).toISOString().slice(-13, -5);
  return TEXT.clock.face(Math.floor(worldTime / SECONDS.day) + 1, time);
}

import { Peer } from "../common/peer.ts";
import type { Notices, Requests } from "../common/protocol.ts";
import { CompendiumCollection } from "./collections/compendium.ts";
import { CONFIG } from "./config.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { presenter } from "./presenter.ts";
import { receive } from "./writes/receive.ts";

const LOST = "The practice table's server has stopped. Start it again, then reload this page.";

const notices: Notices = {
  written(operations, userId) {
    for (const operation of operations) receive(operation, userId);
  },
  setting: (...args) => game.settings._receive(...args),
  presence(userId, active) {
    const user = game.users.get(userId);
    if (user) Hooks.callAll("userConnected", Object.assign(user, { active }), active);
  },
  packCreated: (summary) => void game.packs.set(summary.metadata.id, new CompendiumCollection(summary)),
  async query(name, data, senderId, timeout) {
    const handler = CONFIG.queries[name];
    if (!handler) throw new Error(`User query "${name}" is not registered.`);
    return handler(data, {
      timeout: timeout ?? undefined,
      ...(senderId && { user: game.users.get(senderId) }),
    });
  },
  reset: () => location.reload(),
};

/** Joins as a user. What the server says after its welcome is held until `resume`, when there is a world to change. */
export async function connect(userId: string) {
  const socket = new WebSocket(`ws://${location.host}/socket/${userId}`);
  const server = new Peer<Requests>((text) => socket.send(text), notices);
  let held: string[] | undefined;
  socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
    if (held) held.push(data);
    else void server.receive(data);
  });
  await new Promise((resolve, reject) => {
    socket.addEventListener("open", resolve);
    socket.addEventListener("close", () => {
      server.close(LOST);
      presenter.showError(LOST);
      reject(new Error(LOST));
    });
  });
  const welcome = await server.call("join");
  held = [];
  async function resume(): Promise<void> {
    for (const text of held ?? []) {
      void server.receive(text);
      // A reply's reader must have run before the next message, as it would have off the socket.
      await new Promise((resolve) => setTimeout(resolve));
    }
    held = undefined;
  }
  return { server, welcome, resume };
}

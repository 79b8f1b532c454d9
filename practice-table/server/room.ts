import { withTimeout } from "es-toolkit";
import type { WebSocket } from "ws";
import { type Data, asData } from "../common/objects.ts";
import { indexEntry } from "../common/pack-index.ts";
import { Peer } from "../common/peer.ts";
import { isGM } from "../common/permissions.ts";
import {
  type Notices,
  type Operation,
  type Requests,
  type Seat,
  userSettingKey,
} from "../common/protocol.ts";
import { writeBatch } from "./batch.ts";
import { Faults } from "./faults.ts";
import type { Pack } from "./packages.ts";
import { type World, summaryOf } from "./world.ts";

const POLICY_VIOLATION = 1008;

/** The clients at the table, and what each may ask of the world. */
export class Room {
  readonly faults = new Faults();
  readonly #world: World;
  /** Each client that has joined, with its user's id. */
  readonly #clients = new Map<Peer<Notices>, string>();

  constructor(world: World) {
    this.#world = world;
  }

  get seats(): Seat[] {
    return this.#world.all("User").map(({ _id, name, role }) => ({
      _id: String(_id),
      name: String(name),
      role: Number(role),
      active: this.#isActive(String(_id)),
    }));
  }

  admit(socket: WebSocket, userId: string): void {
    const client: Peer<Notices> = new Peer(
      (text) => socket.send(text),
      this.#requestsOf(userId, () => client),
    );
    socket.on("message", (text: Buffer) => {
      client.receive(text.toString()).catch(() => socket.close(POLICY_VIOLATION, "Unreadable message"));
    });
    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      client.close("The user has disconnected.");
      if (this.#clients.delete(client) && !this.#isActive(userId)) this.#tell("presence", [userId, false]);
    });
  }

  reset(): void {
    this.#world.reset();
    this.faults.clear();
    this.#tell("reset", []);
  }

  #isActive(userId: string): boolean {
    return this.#clients.values().some((id) => id === userId);
  }

  #tell<Name extends keyof Notices>(
    notice: Name,
    args: Parameters<Notices[Name]>,
    except?: Peer<Notices>,
  ): void {
    for (const client of this.#clients.keys()) if (client !== except) client.notify(notice, ...args);
  }

  #store(key: string, value: unknown, userId: string): void {
    this.#world.data.settings[key] = value;
    this.#world.changed();
    this.#tell("setting", [key, value, userId, {}]);
  }

  /** A combat moves the clock a moment after its own update, as Foundry's can. */
  #advanceTime(operations: Operation[], userId: string): void {
    for (const { documentName, entries, options } of operations) {
      const delta = Number(asData(options.worldTime).delta);
      if (documentName !== "Combat" || entries.length === 0 || !delta) continue;
      setImmediate(() =>
        this.#store("core.time", Number(this.#world.data.settings["core.time"] ?? 0) + delta, userId),
      );
    }
  }

  async #query(
    sender: Data,
    ...[userId, name, data, timeout]: Parameters<Requests["query"]>
  ): Promise<unknown> {
    if (asData(sender.permissions).QUERY_USER === false)
      throw new Error("You do not have permission to query users.");
    const [client] = [...this.#clients].findLast(([, id]) => id === userId) ?? [];
    if (!client) throw new Error(`User [${userId}] is not active.`);
    const senderId = this.faults.takeForQuery() ? null : String(sender._id);
    const ask = () => client.call("query", name, data, senderId, timeout);
    return timeout === null ? ask() : withTimeout(ask, timeout);
  }

  #requestsOf(userId: string, client: () => Peer<Notices>): Requests {
    const world = this.#world;
    const user = (): Data => {
      const source = world.find("User", userId);
      if (!source) throw new Error(`There is no user ${userId}.`);
      return source;
    };
    const requireGM = (deed: string): void => {
      if (!isGM(user())) throw new Error(`User ${String(user().name)} lacks permission to ${deed}.`);
    };
    return {
      join: () => {
        if (!this.#isActive(String(user()._id))) this.#tell("presence", [userId, true]);
        this.#clients.set(client(), userId);
        const { title, system, modules, data } = world;
        const [packs, activeUsers] = [world.packs.map(summaryOf), [...this.#clients.values()]];
        return {
          userId,
          title,
          system,
          modules,
          documents: data.documents,
          settings: data.settings,
          packs,
          activeUsers,
        };
      },
      write: (operations) => {
        const result = writeBatch(world, user(), operations, this.faults.takeForWrite(operations));
        this.#tell("written", [result.operations, userId], client());
        this.#advanceTime(result.operations, userId);
        return result;
      },
      setSetting: (key, value, scope) => {
        if (scope !== "user") requireGM(`change the world setting ${key}`);
        this.#store(scope === "user" ? userSettingKey(key, userId) : key, value, userId);
      },
      packIndex: (pack, fields) => world.pack(pack).documents.map((source) => indexEntry(source, fields)),
      packDocuments: (pack, ids) =>
        world.pack(pack).documents.filter(({ _id }) => ids?.includes(String(_id)) ?? true),
      createPack: ({ name, label, type }) => {
        requireGM("create a compendium");
        const id = `world.${name}`;
        if (!/^[\w-]+$/.test(name)) throw new Error(`"${name}" is not a valid name for a compendium.`);
        if (world.packs.some(({ metadata }) => metadata.id === id))
          throw new Error(`The compendium ${id} already exists.`);
        const pack: Pack = {
          metadata: { id, name, label, type, packageName: "world", packageType: "world" },
          documents: [],
          folders: [],
        };
        world.data.packs.push(pack);
        world.changed();
        this.#tell("packCreated", [summaryOf(pack)]);
        return id;
      },
      query: (...args) => this.#query(user(), ...args),
      reset: () => {
        requireGM("reset the world");
        this.reset();
      },
    };
  }
}

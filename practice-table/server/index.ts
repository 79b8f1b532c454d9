import { once } from "node:events";
import { type IncomingMessage, createServer } from "node:http";
import { join, resolve } from "node:path";
import sirv from "sirv";
import { WebSocketServer } from "ws";
import type { Fault } from "./faults.ts";
import { readPackage } from "./packages.ts";
import { Room } from "./room.ts";
import type { Seed } from "./seed.ts";
import { World } from "./world.ts";

export type { Fault } from "./faults.ts";
export type { Seed, SeedActor, SeedToken, SeedUser } from "./seed.ts";

export interface TableOptions {
  /** A built system: the folder that holds `system.json`. */
  systemDir: string;
  moduleDirs?: string[];
  /** Where the world is saved. Without it the world lives in memory. */
  worldDir?: string;
  /** The built client. By default, where `practice-table/vite.config.ts` puts it. */
  clientDir?: string;
  /** 0, the default, takes any free port. */
  port?: number;
  seed?: Seed;
}

export interface Table {
  /** Ends in a slash. Add `?seat=<user id or name>` to skip the seat picker. */
  url: string;
  close(): Promise<void>;
  /** Puts the world back as it was seeded, and reloads every client. */
  reset(): void;
  failNext(fault: Fault): void;
}

const LOOPBACK = "127.0.0.1";

/** A page elsewhere can point its own name at loopback, so the name is checked too. */
function isOurHost({ headers, socket }: IncomingMessage): boolean {
  return [LOOPBACK, "localhost"].some((name) => headers.host === `${name}:${socket.localPort}`);
}

/** Foundry has passwords and this has none, so only the table's own page may open a socket. */
const isOurPage = (request: IncomingMessage): boolean =>
  isOurHost(request) && request.headers.origin === `http://${request.headers.host}`;

export async function startTable(options: TableOptions): Promise<Table> {
  const { moduleDirs = [], clientDir = join(import.meta.dirname, "../../build/table"), seed = {} } = options;
  const [system, ...modules] = await Promise.all([
    readPackage("system", options.systemDir),
    ...moduleDirs.map((directory) => readPackage("module", directory)),
  ]);
  const world = new World(system, modules, seed, options.worldDir);
  const room = new Room(world);

  const serve = (prefix: string, directory: string) => ({
    prefix,
    files: sirv(resolve(directory), { dev: true, etag: true }),
  });
  const client = serve("", clientDir);
  const packages = [system, ...modules].map(({ type, manifest, directory }) =>
    serve(`/${type}s/${manifest.id}`, directory),
  );
  const server = createServer((request, response) => {
    const { url = "/" } = request;
    if (!isOurHost(request))
      return response.writeHead(403).end("The practice table answers on loopback only.");
    if (url === "/seats")
      return response.setHeader("content-type", "application/json").end(JSON.stringify(room.seats));
    const { prefix, files } = packages.find((mount) => url.startsWith(`${mount.prefix}/`)) ?? client;
    request.url = url.slice(prefix.length);
    return files(request, response);
  });

  server.listen(options.port ?? 0, LOOPBACK);
  await once(server, "listening");
  const sockets = new WebSocketServer({
    server,
    verifyClient: ({ req }: { req: IncomingMessage }) => isOurPage(req),
  });
  sockets.on("connection", (socket, { url = "" }) => room.admit(socket, url.slice("/socket/".length)));

  const address = server.address();
  return {
    url: `http://${LOOPBACK}:${typeof address === "object" ? address?.port : address}/`,
    reset: () => room.reset(),
    failNext: (fault) => room.faults.add(fault),
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      server.closeAllConnections();
      await server[Symbol.asyncDispose]();
      world.flush();
    },
  };
}

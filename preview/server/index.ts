import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer } from "ws";
import type { Generation } from "../common/protocol.ts";
import { readManifest } from "./manifest.ts";
import { readPack } from "./packs.ts";
import { createRoutes, isLocalHost, PREFIX } from "./routes.ts";
import { Table } from "./table.ts";
import { openWorld, WorldSaver } from "./world-file.ts";

export interface PreviewOptions {
  /** The built system, with its `system.json` and compiled packs. */
  systemDir: string;
  /** The built page. */
  clientDir: string;
  /** The world to start from. */
  worldFile?: string;
  /** Where changes are kept, and found again. Without it they are thrown away. */
  dataDir?: string;
  generation: Generation;
  /** 0 picks a free port. */
  port: number;
  /** How long each reply takes, in milliseconds, so that a missing `await` shows. */
  delay?: number;
}

export interface Preview {
  url: string;
  close(): Promise<void>;
}

const HOST = "127.0.0.1";
const DEFAULT_DELAY = 15;

function isOwnPage(request: IncomingMessage): boolean {
  return isLocalHost(request) && request.headers.origin === `http://${request.headers.host ?? ""}`;
}

export async function startPreview(options: PreviewOptions): Promise<Preview> {
  const { systemDir, clientDir, worldFile, dataDir, generation, port, delay = DEFAULT_DELAY } = options;
  const manifest = await readManifest(systemDir, generation);
  const reading = (manifest.packs ?? []).map(async (pack) => [pack.name, await readPack(systemDir, pack)] as const);
  const packs = new Map(await Promise.all(reading));
  const world = await openWorld(worldFile, dataDir);
  const saver = dataDir ? new WorldSaver(world, dataDir) : undefined;
  const table = new Table({ world, manifest, packs, generation, delay, onChange: () => saver?.save() });

  const server = createServer(await createRoutes({ systemId: manifest.id, systemDir, clientDir, generation }));
  await once(server.listen(port, HOST), "listening");
  const origin = `http://${HOST}:${(server.address() as AddressInfo).port}`;
  const sockets = new WebSocketServer({
    server,
    path: `${PREFIX}socket`,
    verifyClient: ({ req }: { req: IncomingMessage }) => isOwnPage(req),
  });
  sockets.on("connection", (socket, request) => {
    table.join(socket, new URL(request.url ?? "", origin).searchParams.get("user"));
  });

  return {
    url: origin + PREFIX,
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      sockets.close();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await Promise.all([closed, saver?.finished()]);
    },
  };
}

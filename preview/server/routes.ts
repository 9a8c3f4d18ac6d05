import { readFile } from "node:fs/promises";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import path from "node:path";
import sirv from "sirv";
import type { Generation } from "../common/protocol.ts";
import type { Package } from "./manifest.ts";

/** Foundry can be served under a prefix, where a path that starts with a slash fails. Here it always is. */
export const PREFIX = "/table/";

/** Only the loopback names count, so that a page elsewhere cannot point a name of its own at this server. */
export function isLocalHost({ headers }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? "");
}

function serve(directory: string, isFixed = false): RequestListener {
  return sirv(directory, {
    dev: true,
    etag: true,
    extensions: [],
    setHeaders(response: ServerResponse, file: string) {
      if (isFixed) response.setHeader("Cache-Control", "max-age=3600");
      if (/\.(hbs|handlebars)$/.test(file)) response.setHeader("Content-Type", "text/plain; charset=utf-8");
    },
  });
}

interface RouteOptions {
  packages: Package[];
  clientDir: string;
  generation: Generation;
  isFixed: boolean;
}

export async function createRoutes(options: RouteOptions): Promise<RequestListener> {
  const { packages, clientDir, generation, isFixed } = options;
  const template = await readFile(path.join(clientDir, "index.html"), "utf8");
  const page = template.replace("<script", `<script>globalThis.previewGeneration = ${generation};</script><script`);
  const mounts: [string, RequestListener][] = [
    ...packages.map(({ type, manifest, directory }): [string, RequestListener] => [
      `${PREFIX}${type}s/${manifest.id}/`,
      serve(directory, isFixed && type === "system"),
    ]),
    [PREFIX, serve(clientDir, isFixed)],
  ];

  return (request, response) => {
    const url = request.url ?? "/";
    const [pathname = ""] = url.split("?");
    const [mount = "", files] = mounts.find(([start]) => pathname.startsWith(start)) ?? [];
    if (!isLocalHost(request)) response.writeHead(403).end();
    else if (pathname === "/" || `${pathname}/` === PREFIX) {
      response.writeHead(302, { Location: PREFIX + url.slice(pathname.length) }).end();
    } else if (pathname === PREFIX) {
      response.writeHead(200, { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" }).end(page);
    } else if (files) files(Object.assign(request, { url: url.slice(mount.length - 1) }), response);
    else response.writeHead(404).end();
  };
}

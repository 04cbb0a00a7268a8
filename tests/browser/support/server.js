// A static host on a free local port.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const DIST = join(ROOT, "dist");

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

export async function serve(folder = DIST) {
  const delays = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, site.url).pathname.replace(/\/$/, "/index.html");
    await delays.get(path);
    try {
      const body = await readFile(join(site.folder, path));
      response.setHeader("content-type", TYPES[extname(path)] ?? "text/plain");
      if (site.compresses) response.setHeader("content-encoding", "gzip");
      response.end(site.compresses ? gzipSync(body) : body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const site = {
    folder,
    url: `http://127.0.0.1:${server.address().port}/`,
    /** Keeps a file's answers waiting, until the function that this returns is called. */
    holdBack(path) {
      let release;
      delays.set(
        path,
        new Promise((resolve) => {
          release = resolve;
        }),
      );
      return release;
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}

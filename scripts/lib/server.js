// A static file server on loopback that behaves as GitHub Pages does: gzip, and no special headers.
import { once } from "node:events";
import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** @type {Map<string, Buffer>} */
const compressed = new Map();

/**
 * @param {string} file
 * @param {boolean} wantsGzip
 */
async function contents(file, wantsGzip) {
  if (!wantsGzip) return readFile(file);
  const key = `${file} ${(await stat(file)).mtimeMs}`;
  const body = compressed.get(key) ?? gzipSync(await readFile(file), { level: 9 });
  compressed.set(key, body);
  return body;
}

/**
 * @typedef {object} Site
 * @property {string} url
 * @property {string} root The folder being served. Changing it is a new deployment.
 * @property {{ path: string, bytes: number }[]} sent Every file served so far.
 * @property {() => Promise<void>} stop
 */

/**
 * @param {string} root
 * @param {{ base?: string, port?: number, maxAge?: number }} [options] Port 0 is any free one.
 * @returns {Promise<Site>}
 */
export async function serve(root, { base = "/", port = 0, maxAge = 600 } = {}) {
  const server = createServer(async (request, response) => {
    try {
      // Parsing it as a URL resolves any `..`, so the path stays inside the folder.
      const { pathname } = new URL(request.url ?? "", "http://localhost");
      if (!pathname.startsWith(base)) throw new Error("outside the site");
      const path = pathname.slice(base.length) || "index.html";
      const wantsGzip = request.headers["accept-encoding"]?.includes("gzip") ?? false;
      const body = await contents(join(site.root, path), wantsGzip);
      site.sent.push({ path, bytes: body.length });
      response.writeHead(200, {
        "content-type": TYPES[extname(path)] ?? "application/octet-stream",
        "content-length": body.length,
        "cache-control": `max-age=${maxAge}`,
        ...(wantsGzip && { "content-encoding": "gzip" }),
      });
      response.end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());

  /** @type {Site} */
  const site = {
    url: `http://127.0.0.1:${address.port}${base}`,
    root,
    sent: [],
    stop() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(() => resolve()));
    },
  };
  return site;
}

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { type Plugin, transformWithOxc } from "vite";

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  // A PNG export draws its SVG from a data address.
  "img-src 'self' data:",
  "font-src 'self'",
  "manifest-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** In the page itself, so that it holds on any host. The development server needs inline code and goes without. */
export function contentSecurityPolicy(): Plugin {
  return {
    name: "content-security-policy",
    apply: "build",
    transformIndexHtml: (html) =>
      html.replace(
        /<meta charset.*>/,
        `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
      ),
  };
}

/** Writes the service worker, with the site's files and a version that changes when any of them does. */
export function offlineWorker(source: string): Plugin {
  return {
    name: "offline-worker",
    apply: "build",
    async writeBundle({ dir = "" }) {
      const files = readdirSync(dir, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile() && entry.name !== "service-worker.js")
        .map((entry) => relative(dir, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
        .sort();
      const hash = files.reduce(
        (sum, file) => sum.update(readFileSync(join(dir, file))),
        createHash("sha256"),
      );
      const site = { version: hash.digest("hex").slice(0, 12), files };
      const { code } = await transformWithOxc(readFileSync(source, "utf8"), source);
      writeFileSync(join(dir, "service-worker.js"), `const SITE = ${JSON.stringify(site)};\n${code}`);
    },
  };
}

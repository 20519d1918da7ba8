import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** The scripts and styles that the built page names itself. Everything else loads on demand. */
export function firstLoadFiles() {
  const page = readFileSync("dist/site/index.html", "utf8");
  return [...page.matchAll(/"\.\/(assets\/[^"]+\.(?:js|css))"/g)].map(([, file]) => file);
}

export function gzipBytes(files: string[]) {
  return files.reduce((bytes, file) => bytes + gzipSync(readFileSync(`dist/site/${file}`)).length, 0);
}

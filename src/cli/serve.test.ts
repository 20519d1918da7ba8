import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { serveFolder } from "./serve.ts";

const folder = mkdtempSync(join(tmpdir(), "cluster-designer-"));
mkdirSync(join(folder, "site"));
writeFileSync(join(folder, "site/index.html"), "the page");
writeFileSync(join(folder, "outside.txt"), "not for the web");
symlinkSync(join(folder, "outside.txt"), join(folder, "site/link.txt"));
const server = await serveFolder(join(folder, "site"), 0);

afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

/** Unlike `fetch`, this sends the path exactly as it is written. */
const ask = (path, method = "GET") =>
  new Promise((resolve) => {
    const { address: host, port } = server.address();
    request({ host, port, path, method, agent: false }, (response) => resolve(response.resume())).end();
  });

test("it serves the page on loopback", async () => {
  expect(server.address().address).toBe("127.0.0.1");
  expect(await ask("/?from=bookmark")).toMatchObject({
    statusCode: 200,
    headers: { "content-type": "text/html; charset=utf-8" },
  });
});

test.each(["/../outside.txt", "/%2e%2e/outside.txt", "/..%5coutside.txt", "/link.txt", "/%"])(
  "%s is not found",
  async (path) => {
    expect((await ask(path)).statusCode).toBe(404);
  },
);

test("it only reads", async () => {
  expect((await ask("/", "POST")).statusCode).toBe(405);
});

import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serveFolder } from "../src/cli/serve.ts";
import { test as base, downloadOutput, expect, openDesigner } from "./support/designer.ts";
import { field, fill } from "./support/wizard.ts";

/** A copy of the site on a server of its own, which a test can stop, or restart with a new version. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "cluster-designer-"));
    cpSync("dist/site", folder, { recursive: true });
    let server = await serveFolder(folder, 0);
    const { port } = server.address();
    const stop = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
    async function publishUpdate() {
      await stop();
      makeNewVersion(folder);
      server = await serveFolder(folder, port);
    }
    await use({ url: `http://127.0.0.1:${port}/`, stop, publishUpdate });
    await stop();
    rmSync(folder, { recursive: true });
  },
  baseURL: ({ site }, use) => use(site.url),
});

test.use({ serviceWorkers: "allow" });

/** Renames every script, as a new build would, and changes the title. */
function makeNewVersion(folder) {
  const renamed = (text) => text.replace(/(-[\w-]{8})\.js\b/g, "$1-next.js");
  const rewrite = (path, change) => writeFileSync(path, change(readFileSync(path, "utf8")));
  for (const file of readdirSync(join(folder, "assets")).filter((name) => name.endsWith(".js"))) {
    rewrite(join(folder, "assets", file), renamed);
    renameSync(join(folder, "assets", file), join(folder, "assets", renamed(file)));
  }
  rewrite(join(folder, "index.html"), (text) => renamed(text).replace("<title>", "<title>Next "));
  rewrite(join(folder, "service-worker.js"), (text) =>
    renamed(text).replace('"version":"', '"version":"next-'),
  );
}

async function firstVisit(page) {
  await openDesigner(page);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
}

test("after one visit it works offline, parts never opened included", async ({ page, site }) => {
  await firstVisit(page);
  await site.stop();
  await page.reload();
  await fill(page, { "Cluster name": "offline.example.com" });
  expect(await downloadOutput(page, "Terraform")).toContain("offline.example.com");
});

test("the browser finds it installable", async ({ page, context }) => {
  await firstVisit(page);
  const session = await context.newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(JSON.parse(data).display).toBe("standalone");
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("an update is announced, interrupts nothing, and is there after a reload", async ({ page, site }) => {
  await firstVisit(page);
  await fill(page, { "Cluster name": "busy.example.com" });
  await site.publishUpdate();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByRole("region", { name: "Notices" })).toContainText("A new version is ready");
  await expect(page).toHaveTitle("Cluster Designer");
  expect(await downloadOutput(page, "CloudFormation")).toContain("busy.example.com");

  await site.stop();
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page).toHaveTitle("Next Cluster Designer");
  await expect(field(page, "Cluster name")).toHaveValue("busy.example.com");
});

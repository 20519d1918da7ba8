import { expect, test } from "@playwright/test";
import react from "@vitejs/plugin-react";
import { build, preview } from "vite";
import { openDesigner } from "../e2e/support/designer.ts";
import { field, openStep } from "../e2e/support/wizard.ts";
import { HISTORY_LIMIT } from "../src/app/store/history.ts";
import { encodeFleetLink } from "../src/core/fleet/export.ts";
import { DESIGNS, onEveryTarget } from "./designs.ts";
import { ms, percentile, report } from "./figures.ts";
import { largeFleet } from "./fleet.ts";

const WARM_UP = 30;
const SAMPLES = 200;

/**
 * Makes one edit at the start of a frame, and times it until that frame has been painted. That is
 * the script, style, layout and paint that the edit costs, without the wait for the next frame.
 */
function timeEdits(input, values) {
  return input.evaluate(async (element, values) => {
    const setValue = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set;
    const times = [];
    element.focus();
    for (const value of values) {
      await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 20));
      const start = performance.now();
      setValue.call(element, value);
      element.dispatchEvent(new Event("input", { bubbles: true }));
      await scheduler.postTask(() => {}, { priority: "user-blocking" });
      times.push(performance.now() - start);
    }
    return times;
  }, values);
}

async function editToPaint(input, valueAt) {
  const times = await timeEdits(
    input,
    Array.from({ length: WARM_UP + SAMPLES }, (_, index) => valueAt(index)),
  );
  const [median, p95] = [0.5, 0.95].map((share) => percentile(times.slice(WARM_UP), share));
  return { p95, text: `${ms(p95)} (median ${ms(median)})` };
}

async function bareInput(page) {
  const config = {
    configFile: false,
    root: "bench/bare-input",
    logLevel: "warn",
    plugins: [react()],
    build: { outDir: "../../test-results/bare-input", emptyOutDir: true },
  };
  await build(config);
  const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  await page.goto(server.resolvedUrls.local[0]);
  const time = await editToPaint(page.getByRole("textbox"), (index) => `text ${index}`);
  await server.close();
  return time;
}

/** The network's range: every change of it redraws the map and rewrites the manifest. */
async function openRangeField(browser, design) {
  const page = await browser.newPage();
  await openDesigner(page, design);
  await openStep(page, "Networking");
  // The large design's subnets are pinned, so its network stays around them.
  const rangeAt =
    design.imported || Object.keys(design.groups).length > 0
      ? (index) => `172.20.0.0/${16 - (index % 2)}`
      : (index) => `10.${index % 250}.0.0/16`;
  return { page, input: field(page, "Network range").or(field(page, "Planning range")), rangeAt };
}

for (const [name, makeDesign] of Object.entries(DESIGNS)) {
  test(`edit to painted map and text, ${name}`, async ({ browser, page: barePage }) => {
    const bare = await bareInput(barePage);
    report("Edit to paint, a bare React input, p95", bare.text);
    for (const [target, design] of onEveryTarget(makeDesign())) {
      const { page, input, rangeAt } = await openRangeField(browser, design);
      const time = await editToPaint(input, rangeAt);
      const lastRange = rangeAt(WARM_UP + SAMPLES - 1);
      // GKE writes only the ranges that it cuts from this one, and they start as it does.
      const written = target === "gke" ? lastRange.split(".").slice(0, 2).join(".") : lastRange;
      await expect(page.getByRole("region", { name: /^Text of the/ })).toContainText(written);
      await expect(page.getByRole("region", { name: "Views" })).toContainText(lastRange);
      report(
        `Edit to paint, ${name}, ${target}, p95`,
        `${time.text}, ${(time.p95 / bare.p95).toFixed(1)} times the bare input`,
      );
      await page.close();
    }
  });
}

test("typing the name of the large design, which most of its documents hold", async ({ browser }) => {
  for (const [target, design] of onEveryTarget(DESIGNS["large import"]())) {
    const page = await browser.newPage();
    await openDesigner(page, design);
    const time = await editToPaint(field(page, "Cluster name"), (index) => `c${index}.example.com`);
    await expect(page.getByRole("banner")).toContainText(`c${WARM_UP + SAMPLES - 1}.example.com`);
    report(`Edit of the name to paint, large import, ${target}, p95`, time.text);
    await page.close();
  }
});

test("the browser's share of an edit", async ({ browser, page: barePage }) => {
  const bare = await bareInput(barePage);
  const { page, input, rangeAt } = await openRangeField(browser, DESIGNS.usual());
  await input.fill(rangeAt(99));
  // A copy of the page runs none of our code. An edit only sets the texts that hold an address.
  await page.evaluate(() => {
    const root = document.getElementById("root");
    const { scrollTop } = root.querySelector(".code");
    const copy = root.cloneNode(true);
    root.replaceWith(copy);
    copy.querySelector(".code").scrollTop = scrollTop;
    const walker = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode())
      if (walker.currentNode.data.includes("10.99."))
        texts.push([walker.currentNode, walker.currentNode.data]);
    copy.addEventListener("input", ({ target }) => {
      for (const [node, text] of texts)
        node.data = text.replaceAll("10.99.", `10.${target.value.split(".")[1]}.`);
    });
  });
  const time = await editToPaint(input, rangeAt);
  await expect(page.getByRole("region", { name: "Views" })).toContainText(rangeAt(WARM_UP + SAMPLES - 1));
  report(
    "Edit to paint, a copy of the page without its code, p95",
    `${time.text}, ${(time.p95 / bare.p95).toFixed(1)} times the bare input`,
  );
});

for (const [name, makeDesign] of Object.entries(DESIGNS)) {
  test(`heap after 1,000 edits, ${name}`, async ({ browser }) => {
    const { page, input, rangeAt } = await openRangeField(browser, makeDesign());
    // A clock that leaps makes every edit an undo step of its own.
    await page.evaluate(() => {
      let now = Date.now();
      Date.now = () => (now += 10_000);
    });
    const session = await page.context().newCDPSession(page);
    async function heapAfter(edits) {
      await timeEdits(
        input,
        Array.from({ length: edits }, (_, index) => rangeAt(index)),
      );
      await session.send("HeapProfiler.collectGarbage");
      return `${((await session.send("Runtime.getHeapUsage")).usedSize / 1e6).toFixed(1)} MB`;
    }
    report(`Heap, ${name}, undo history full`, await heapAfter(HISTORY_LIMIT + 50));
    report(`Heap, ${name}, 500 edits later`, await heapAfter(500));
    report(`Heap, ${name}, 1,000 edits later`, await heapAfter(500));
    await page.close();
  });
}

test("edit in a fleet of 200", async ({ browser }) => {
  const fleet = largeFleet();
  const alone = await openRangeField(browser, fleet.clusters[0].design);
  const outside = await editToPaint(alone.input, alone.rangeAt);
  await alone.page.close();

  const page = await browser.newPage();
  await page.goto(`./#/fleet/share/${encodeFleetLink(fleet)}`);
  await page.getByRole("button", { name: "c0.example.com" }).click();
  await page.getByRole("button", { name: "Edit the design" }).click();
  await openStep(page, "Networking");
  // Four in five of these ranges are a sibling's, so most edits also work out a fix.
  const inside = await editToPaint(field(page, "Network range"), alone.rangeAt);
  await field(page, "Network range").fill("10.7.0.0/16");
  await expect(page.getByRole("region", { name: "Problems" })).toContainText("c7.example.com");
  report("Edit to paint, outside a fleet, p95", outside.text);
  report(
    "Edit to paint, in a fleet of 200, p95",
    `${inside.text}, ${(inside.p95 / outside.p95).toFixed(1)} times that`,
  );
  await page.close();
});

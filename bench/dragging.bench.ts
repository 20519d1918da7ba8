import { expect, test } from "@playwright/test";
import { openDesigner } from "../e2e/support/designer.ts";
import { DESIGNS } from "./designs.ts";
import { ms, report } from "./figures.ts";

const MOVES = 180;

function watchFrames() {
  const watch = { frames: [], longestTask: 0 };
  const tick = (time) => {
    watch.frames.push(time);
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
  new PerformanceObserver((tasks) => {
    watch.longestTask = Math.max(watch.longestTask, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  return watch;
}

for (const [name, makeDesign] of Object.entries(DESIGNS)) {
  test(`dragging on the map, ${name}`, async ({ page }) => {
    await openDesigner(page, makeDesign());
    const map = page.getByRole("listbox", { name: "Subnets to scale" });
    const subnet = map.getByRole("option", { name: /^utility-us-east-1c,/ });
    await subnet.click();
    await page.waitForLoadState("networkidle");
    const before = await subnet.getAttribute("aria-label");
    const { x, y: top, width } = await map.boundingBox();
    // Along the row of the whole network, where both designs have free slots.
    const y = top + 60;

    await subnet.hover();
    const watch = await page.evaluateHandle(watchFrames);
    await page.mouse.down();
    await page.mouse.move(x + width * 0.98, y, { steps: MOVES });
    const { frames, longestTask } = await watch.jsonValue();
    await page.mouse.up();
    await expect(subnet).not.toHaveAttribute("aria-label", before);

    const rate = ((frames.length - 1) * 1000) / (frames.at(-1) - frames[0]);
    const task = longestTask > 0 ? `longest task ${ms(longestTask)}` : "no task over 50 ms";
    report(`Dragging, ${name}`, `${rate.toFixed(0)} frames a second, ${task}`);
  });
}

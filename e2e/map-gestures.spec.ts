import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./support/designer.ts";
import { boxOf, mapButton, openMap, rowOf, tileOf } from "./support/map.ts";

const UTILITY = "utility-us-east-1b";

test.use({ hasTouch: true });

/** Puts a finger on a tile, moves it so many of the tile's widths to the right, and lifts it. */
async function swipe(page: Page, tile: Locator, widths: number) {
  const { x, y, width, height } = await boxOf(tile);
  const finger = (share: number) => [{ x: x + (0.5 + share * widths) * width, y: y + height / 2 }];
  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: finger(0) });
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await browser.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: finger(share) });
  }
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a finger moves the selected subnet, and no other", async ({ page }) => {
  await openMap(page);
  await tileOf(page, UTILITY).tap();
  await expect(page.getByRole("region", { name: `Subnet ${UTILITY}` })).toBeVisible();
  await swipe(page, tileOf(page, UTILITY), 4);
  await expect(rowOf(page, UTILITY)).toContainText("10.0.40.0/21");

  await swipe(page, tileOf(page, "utility-us-east-1c"), -1);
  await expect(rowOf(page, "utility-us-east-1c")).toContainText("10.0.16.0/21");
});

test("the wheel zooms only with Ctrl", async ({ page }) => {
  await openMap(page);
  await tileOf(page, "us-east-1a").hover();
  await page.mouse.wheel(0, -100);
  await expect(mapButton(page, "Zoom out")).toBeDisabled();

  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await expect(mapButton(page, "Zoom out")).toBeEnabled();
  await page.mouse.wheel(0, 100);
  await expect(mapButton(page, "Zoom out")).toBeDisabled();
});

import { downloadOutput, expect, expectAccessible, test } from "./support/designer.ts";
import {
  addressView,
  boxOf,
  mapButton,
  mapField,
  mapOf,
  openMap,
  pull,
  rowOf,
  tileOf,
} from "./support/map.ts";

const [A, B, C] = ["utility-us-east-1a", "utility-us-east-1b", "utility-us-east-1c"];

test("dragging moves a subnet to a free slot, and nothing else", async ({ page }) => {
  await openMap(page);
  await pull(page, tileOf(page, B), 0.5, 4);
  await expect(addressView(page).locator(".map-slots").first()).toBeVisible();
  await expect(addressView(page).locator(".map-mark").last()).toHaveText("10.0.40.0/21");
  await expect(rowOf(page, B)).toContainText("10.0.8.0/21");
  await page.mouse.up();
  await expect(rowOf(page, B)).toContainText(/10\.0\.40\.0\/21.*Yes/);
  await expect(rowOf(page, C)).toContainText("10.0.16.0/21");
  await expect(page.getByRole("region", { name: `Subnet ${B}` })).toBeVisible();
  expect(await downloadOutput(page)).toMatch(/cidr: 10\.0\.40\.0\/21\s+name: utility-us-east-1b/);

  await page.getByRole("button", { name: "Undo" }).click();
  await expect(rowOf(page, B)).toContainText(/10\.0\.8\.0\/21.*No/);
});

test("Escape gives up a drag, and a subnet with nowhere to go says so", async ({ page }) => {
  await openMap(page);
  await pull(page, tileOf(page, B), 0.5, 4);
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await pull(page, tileOf(page, "us-east-1a"), 0.5, 1);
  await expect(addressView(page)).toContainText("No other /18 is free");
  await page.mouse.up();
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
});

test("dragging an edge resizes", async ({ page }) => {
  await openMap(page);
  await tileOf(page, C).click();
  await pull(page, tileOf(page, C), 1, 1);
  await page.mouse.up();
  await expect(rowOf(page, C)).toContainText("10.0.16.0/20");
  await pull(page, tileOf(page, C), 0, 0.75);
  await page.mouse.up();
  await expect(rowOf(page, C)).toContainText("10.0.28.0/22");
});

test("the keyboard moves, resizes, splits, joins, renames and removes", async ({ page }) => {
  await openMap(page);
  await mapOf(page).focus();
  for (const key of ["Home", "ArrowRight", "ArrowRight", "Shift+ArrowRight", "Shift+ArrowRight"])
    await page.keyboard.press(key);
  await expect(addressView(page).getByRole("status")).toHaveText(`${C} is 10.0.32.0/21.`);
  await page.keyboard.press("Shift+ArrowUp");
  await expect(rowOf(page, C)).toContainText("10.0.32.0/20");
  await page.keyboard.press("s");
  await expect(rowOf(page, `${C}-2`)).toContainText("10.0.40.0/21");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("j");
  await expect(mapOf(page).getByRole("option", { selected: true })).toHaveAccessibleName(
    /^utility-us-east-1c, 10\.0\.32\.0\/20/,
  );

  await page.keyboard.press("F2");
  await page.keyboard.type("<b>edge");
  await page.keyboard.press("Enter");
  await expect(rowOf(page, "<b>edge")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(mapOf(page)).toBeFocused();
  await page.keyboard.press("Delete");
  await expect(mapOf(page).getByRole("option")).toHaveCount(5);
});

test("a typed CIDR is refused with its reason, and a fix where there is one", async ({ page }) => {
  await openMap(page, { subnets: { [A]: { cidr: "10.0.0.0/21" } } });
  await tileOf(page, B).click();
  const alert = addressView(page).getByRole("alert");
  async function type(text: string) {
    await mapField(page, "CIDR").fill(text);
    await page.keyboard.press("Enter");
  }
  await type("10.0.0.0/22");
  await expect(alert).toContainText(`10.0.0.0/22 overlaps ${A}`);
  await type("10.0.48.7/22");
  await expectAccessible(page);
  await alert.getByRole("button", { name: "Use 10.0.48.0/22" }).click();
  await expect(mapField(page, "CIDR")).toHaveValue("10.0.48.0/22");
  await expect(rowOf(page, A)).toContainText("10.0.0.0/21");
});

test("an edit that renumbers others is shown first, and waits for consent", async ({ page }) => {
  await openMap(page);
  await tileOf(page, A).click();
  await page.keyboard.press("Enter");
  await page.keyboard.type("10.0.0.0/20");
  await page.keyboard.press("Enter");
  await expect(addressView(page).getByRole("alert")).toContainText(`This renumbers ${B}.`);
  await expect(rowOf(page, B).getByRole("insertion")).toHaveText(["→ 10.0.24.0/21", "2,043"]);
  await expect(mapButton(page, "Apply")).toBeFocused();
  await mapButton(page, "Cancel").click();
  await expect(rowOf(page, B)).toContainText("10.0.8.0/21");
  await expect(mapField(page, "CIDR")).toHaveValue("10.0.0.0/21");

  await mapField(page, "CIDR").fill("10.0.0.0/20");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect(tileOf(page, A)).toHaveAccessibleName(/10\.0\.0\.0\/20/);
  await expect(tileOf(page, B)).not.toHaveAccessibleName(/10\.0\.8\.0/);
});

test("a click on free space adds a subnet there", async ({ page }) => {
  await openMap(page);
  const { x, y, width } = await boxOf(tileOf(page, C));
  await page.mouse.click(x + 3.5 * width, y + 20);
  const form = page.getByRole("region", { name: "New subnet" });
  await form.getByRole("combobox", { name: "Zone" }).selectOption("us-east-1b");
  await form.getByRole("combobox", { name: "Size" }).selectOption("24");
  await expectAccessible(page);
  await mapField(page, "Name").fill("databases");
  await page.keyboard.press("Enter");
  await expect(rowOf(page, "databases")).toContainText(/us-east-1bPrivate10\.0\.40\.0\/24/);
  await expect(tileOf(page, "databases")).toHaveAttribute("aria-selected", "true");
});

test("a subnet is added by keyboard alone", async ({ page }) => {
  await openMap(page);
  await mapOf(page).press("a");
  await expect(
    page.getByRole("region", { name: "New subnet" }).getByRole("combobox", { name: "Type" }),
  ).toBeFocused();
  await mapButton(page, "Add").press("Enter");
  await expect(rowOf(page, "private-us-east-1a")).toContainText("10.0.32.0/19");
  await expect(mapOf(page)).toBeFocused();
});

test("freezing pins every subnet, and one can be unpinned again", async ({ page }) => {
  await openMap(page);
  await mapButton(page, "Freeze layout").click();
  await expect(addressView(page).getByRole("cell", { name: "Yes" })).toHaveCount(6);
  await tileOf(page, "us-east-1a").click();
  await mapButton(page, "Pin").click();
  await expect(rowOf(page, "us-east-1a")).toContainText(/10\.0\.64\.0\/18.*No/);
});

test("a subnet takes an egress of its own, and its problems show with it", async ({ page }) => {
  await openMap(page);
  await tileOf(page, "us-east-1a").click();
  await mapField(page, "Egress").fill("gateway");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("region", { name: "Subnet us-east-1a" })).toContainText("Error:");
  await mapField(page, "Egress").fill("tgw-0123456789abcdef0");
  await page.keyboard.press("Enter");
  expect(await downloadOutput(page)).toMatch(/egress: tgw-0123456789abcdef0\s+name: us-east-1a/);
});

test("an existing subnet does not move, and the network's other subnets are drawn", async ({ page }) => {
  const subnet = (id: string, cidr: string) => ({ id, cidr, zone: "us-east-1a", networkId: "vpc-1" });
  await openMap(page, {
    zones: ["us-east-1a"],
    network: { id: "vpc-1", subnetIds: ["subnet-1"] },
    existing: {
      networks: [{ id: "vpc-1", cidrs: ["10.0.0.0/16"] }],
      subnets: [subnet("subnet-1", "10.0.0.0/18"), subnet("subnet-2", "10.0.192.0/18")],
    },
  });
  await expect(mapOf(page)).toContainText("subnet-210.0.192.0/18Other subnet");
  await pull(page, tileOf(page, "us-east-1a"), 0.5, 1);
  await page.mouse.up();
  await tileOf(page, "us-east-1a").click();
  await page.keyboard.press("Shift+ArrowRight");
  await expect(addressView(page).getByRole("alert")).toContainText("already exists");
  await expect(rowOf(page, "us-east-1a")).toContainText(/10\.0\.0\.0\/18.*Existing/);
});

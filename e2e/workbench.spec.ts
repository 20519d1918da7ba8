import type { Page } from "@playwright/test";
import { largeImport } from "../bench/designs.ts";
import { downloadOutput, expect, expectAccessible, openDesigner, test } from "./support/designer.ts";
import { headerButton, problemsOf } from "./support/whole-page.ts";
import { choose, field, fill, openStep } from "./support/wizard.ts";

test.use({ viewport: { width: 1366, height: 650 } });

const editor = (page: Page) => page.getByRole("textbox", { name: "Manifest editor" });
const table = (page: Page) => page.getByRole("table", { name: "Subnets" });

async function endOfLine(page: Page, text: string) {
  await editor(page).locator(".cm-line", { hasText: text }).first().click();
  await page.keyboard.press("End");
}

test("a laptop shows the map, the whole table and 15 lines of the manifest", async ({ page }) => {
  await openDesigner(page);
  await expect(table(page).getByRole("row").last()).toBeInViewport({ ratio: 1 });
  const text = await page.getByRole("region", { name: "Text of the manifest" }).boundingBox();
  expect(text.height).toBeGreaterThanOrEqual(15 * 19);
  await expect(page.getByRole("button", { name: "Next: Zones" })).toBeInViewport({ ratio: 1 });
  for (const [pane, part] of [
    ["output", page.getByRole("region", { name: "Output" })],
    ["view", page.getByRole("region", { name: "Views" })],
  ] as const) {
    await page.getByRole("button", { name: `Give the ${pane} the whole window` }).click();
    expect((await part.boundingBox()).width).toBe(1366);
    await page.getByRole("button", { name: "Show every pane" }).click();
  }
  await choose(page, "Amazon EKS");
  await expect(page.getByRole("button", { name: "Use this target's own layout" })).toBeInViewport({
    ratio: 1,
  });
  await openStep(page, "Review");
  await expect(page.getByRole("button", { name: "Download the manifest" })).toBeInViewport({ ratio: 1 });
  await headerButton(page, "Download").click();
  await expect(page.getByRole("list", { name: "Downloads" })).toBeInViewport({ ratio: 1 });
});

test("what is half typed does not outlive a switch of target in the preview", async ({ page }) => {
  await openDesigner(page);
  await page.getByRole("button", { name: "Edit", exact: true }).click();
  await endOfLine(page, "networkCIDR");
  await page.keyboard.type("\n[oops");
  await expect(problemsOf(page)).toContainText("not in use");
  await choose(page, "Amazon EKS");
  await expect(editor(page)).toBeHidden();
  await expect(problemsOf(page)).not.toContainText("not in use");

  await openStep(page, "Networking");
  await fill(page, { "Network range": "10.2" });
  await openStep(page, "Cloud");
  await choose(page, "Azure");
  await expect(table(page)).not.toContainText("us-east-1a");
});

test("form, map and text follow each other, with one history", async ({ page }) => {
  await openDesigner(page);
  await openStep(page, "Networking");
  await page.getByRole("button", { name: "Edit", exact: true }).click();
  await endOfLine(page, "networkCIDR");
  for (const _ of "172.20.0.0/16") await page.keyboard.press("Backspace");
  await page.keyboard.type("10.7.0.0/16 # From the network team.", { delay: 20 });
  await expect(field(page, "Network range")).toHaveValue("10.7.0.0/16");
  await expect(table(page)).toContainText("10.7.64.0/18");

  await page.keyboard.type("\n[oops");
  await expect(problemsOf(page)).toContainText("not in use");
  await expect(table(page)).toContainText("10.7.64.0/18");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(editor(page)).not.toContainText("oops");

  await fill(page, { "Network range": "10.8.0.0/16" });
  await expect(editor(page)).toContainText("networkCIDR: 10.8.0.0/16 # From the network team.");
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(field(page, "Network range")).toHaveValue("10.7.0.0/16");
  await page.reload();
  expect(await downloadOutput(page)).toContain("networkCIDR: 10.7.0.0/16 # From the network team.\n");
});

test("the editor completes a field's name, and underlines a mistake with its fix", async ({ page }) => {
  await openDesigner(page);
  await page.getByRole("button", { name: "Edit", exact: true }).click();
  await endOfLine(page, "networkCIDR");
  await page.keyboard.type("\nsshKeyN");
  await expect(page.getByRole("option", { name: "sshKeyName" })).toBeVisible();
  await page.keyboard.type("me: ops");
  await page.locator(".cm-lintRange-warning").hover();
  await expectAccessible(page);
  await page.locator(".cm-tooltip").getByRole("button", { name: "Make it sshKeyName" }).click();
  await expect(editor(page)).toContainText("sshKeyName: ops");
});

test("one search finds a setting, a subnet and an action", async ({ page }) => {
  await openDesigner(page);
  async function search(words: string) {
    await page.keyboard.press("ControlOrMeta+k");
    await page.getByRole("dialog", { name: "Search" }).getByRole("combobox").fill(words);
    await page.keyboard.press("Enter");
  }
  await search("service range");
  await expect(field(page, "Service range")).toBeFocused();
  await search("172.20.128");
  await expect(table(page).getByRole("button", { name: "us-east-1b", exact: true })).toHaveAttribute(
    "aria-pressed",
    "true",
  );
  await search("freeze");
  await expect(table(page).getByRole("cell", { name: "Yes" })).toHaveCount(6);
  await search("explain vpc");
  await expect(
    page.getByRole("dialog", { name: "Glossary" }).getByText("A virtual private cloud"),
  ).toBeInViewport();
  await expect(page.getByRole("dialog").getByRole("button", { name: "Close" })).toBeInViewport();
  await expectAccessible(page);
});

test("another target's manifest is not marked as an edit of the last one", async ({ page }) => {
  await openDesigner(page);
  await choose(page, "Amazon EKS");
  const text = page.getByRole("region", { name: "Text of the manifest" });
  await expect(text.getByText("ClusterConfig")).toBeAttached();
  await expect(text.getByText("172.20.0.0/21")).toBeInViewport();
});

test("a problem of two lines takes no more room than one, so typing does not shift the panes", async ({
  page,
}) => {
  await openDesigner(page);
  const { height } = await problemsOf(page).boundingBox();
  await fill(page, { "Cluster name": `${"Long_".repeat(12)}name` });
  const message = problemsOf(page).locator(".note-body > :first-child");
  await expect.poll(async () => (await message.boundingBox()).height).toBeGreaterThan(30);
  expect((await problemsOf(page).boundingBox()).height).toBe(height);
});

test("of two errors in one field, the bar shows the one with a fix", async ({ page }) => {
  await openDesigner(page);
  await openStep(page, "Networking");
  await fill(page, { "Network range": "10.0.0.0/29" });
  await expect(problemsOf(page)).toContainText("2 errors");
  await problemsOf(page).getByRole("button", { name: "Use 10.0.0.0/16" }).click();
  await expect(problemsOf(page)).not.toContainText("error", { ignoreCase: true });
});

test("a refused change of tool stays ahead of its consequences", async ({ page }) => {
  await openDesigner(page, largeImport(0.05));
  await choose(page, "Amazon EKS");
  await expect(problemsOf(page).getByRole("listitem")).toContainText("One tool cannot take over");
});

test("a long table fits its column", async ({ page }) => {
  await openDesigner(page, largeImport());
  const overflow = ({ parentElement: box }) => box.scrollWidth - box.clientWidth;
  expect(await table(page).evaluate(overflow)).toBe(0);
});

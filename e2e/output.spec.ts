import { unzipSync } from "fflate";
import { largeImport } from "../bench/designs.ts";
import {
  downloadBy,
  downloadOutput,
  expect,
  expectAccessible,
  openDesigner,
  test,
} from "./support/designer.ts";
import { firstLoadFiles, gzipBytes } from "./support/first-load.ts";
import { problemsOf } from "./support/whole-page.ts";
import { fill, openStep } from "./support/wizard.ts";

const manifest = (page) => page.getByRole("region", { name: "Text of the manifest" });
const output = (page) => page.getByRole("region", { name: "Output" });
const tile = (page, name) =>
  page
    .getByRole("listbox", { name: "Subnets to scale" })
    .getByRole("option", { name: new RegExp(`^${name},`) });

async function fromMenu(page, name) {
  await page.getByRole("banner").getByRole("button", { name: "Download" }).click();
  return downloadBy(page, page.getByRole("list", { name: "Downloads" }).getByRole("button", { name }));
}

test("one selection links the map and the manifest, both ways", async ({ page }) => {
  await openDesigner(page);
  await tile(page, "us-east-1b").click();
  const marked = manifest(page).locator("[aria-current]");
  await expect(marked.first()).toContainText("cidr: 172.20.128.0/18");
  await expect(marked.first()).toBeInViewport();
  await manifest(page).getByText("172.20.8.0/21").click();
  await expect(tile(page, "utility-us-east-1b")).toHaveAttribute("aria-selected", "true");
});

test("an edit brings the lines that it changed into view", async ({ page }) => {
  await openDesigner(page);
  await openStep(page, "Networking");
  await manifest(page).evaluate((code) => code.scrollTo(0, code.scrollHeight));
  await fill(page, { "Network range": "10.9.0.0/16" });
  await expect(manifest(page).locator(".changed")).toHaveCount(7);
  await expect(manifest(page).getByText("10.9.0.0/16")).toBeInViewport();
});

test("Copy and Download give the text that is shown", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openDesigner(page);
  const downloaded = await downloadOutput(page);
  await page.getByRole("button", { name: "Copy the manifest" }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(downloaded);
  expect(await manifest(page).textContent()).toBe(downloaded);
  await expect(page.getByRole("region", { name: "Next steps" })).toContainText(
    "kops create -f demo.example.com.yaml",
  );
});

test("a design with an error is downloaded only on a second click", async ({ page }) => {
  await openDesigner(page);
  await openStep(page, "Networking");
  await fill(page, { "Network range": "10.20.30.0/24" });
  await expect(problemsOf(page).getByRole("status")).toContainText("1 error");
  await output(page).getByRole("button", { name: "Download" }).click();
  const forced = await downloadBy(page, page.getByRole("button", { name: "Download anyway" }));
  expect(String(forced.bytes)).toContain("10.20.30.0/29");
});

test("every output tab is accessible, and ownership reaches the file", async ({ page }) => {
  await openDesigner(page);
  expect(await downloadOutput(page, "Command")).toContain("kops create cluster");
  await expectAccessible(page);
  expect(await downloadOutput(page, "Terraform")).toContain('= "shared"');
  await page.getByRole("combobox", { name: "Ownership" }).selectOption("owned");
  expect(await downloadOutput(page, "CloudFormation")).toContain('"owned"');
  await page.getByRole("banner").getByRole("button", { name: "Download" }).click();
  await expectAccessible(page);
});

test("the menu gives the zip, the table and the pictures", async ({ page }) => {
  await openDesigner(page);
  expect(Object.keys(unzipSync((await fromMenu(page, /^Everything/)).bytes))).toContain(
    "demo.example.com/README.md",
  );
  expect(String((await fromMenu(page, /^Subnet table/)).bytes)).toContain("172.20.8.0/21");
  expect(String((await fromMenu(page, /^Address map SVG/)).bytes)).toContain("<svg");
  expect(String((await fromMenu(page, /^Address map picture/)).bytes.subarray(1, 4))).toBe("PNG");
});

test("the theme can be switched, and is remembered", async ({ page }) => {
  await openDesigner(page);
  await page.getByRole("button", { name: "Switch between light and dark" }).click();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test.describe("with nothing but the first load", () => {
  test.use({ expectedErrors: /Failed to load resource|Failed to fetch|Unable to preload/ });

  test("the whole first screen works, on at most 250 kB", async ({ page }) => {
    const files = firstLoadFiles();
    expect(gzipBytes(files)).toBeLessThanOrEqual(250_000);
    await page.route(/\.(js|css)$/, (route) =>
      files.some((file) => route.request().url().endsWith(file)) ? route.continue() : route.abort(),
    );
    await openDesigner(page);
    await page.getByRole("textbox", { name: "Cluster name" }).fill("first.example.com");
    await expect(page.getByRole("region", { name: "Next steps" })).toContainText("first.example.com");
    await expect(page.getByRole("alert")).toHaveCount(0);
    await tile(page, "us-east-1c").click();
    await expect(manifest(page).locator("[aria-current]").first()).toContainText("172.20.192.0/18");
  });
});

test("an import from another tab waits for the code that reads it", async ({ page, context }) => {
  const files = firstLoadFiles();
  let release: () => void;
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(/\.(js|css)$/, async (route) => {
    if (!files.some((file) => route.request().url().endsWith(file))) await held;
    await route.continue();
  });
  await openDesigner(page);
  await page.getByRole("textbox", { name: "Cluster name" }).fill("first.example.com");
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes("/design/")));

  const other = await context.newPage();
  await openDesigner(other);
  await page.evaluate(() =>
    addEventListener("storage", ({ newValue }) => {
      if (newValue?.includes("team-9")) document.body.dataset.heard = "yes";
    }),
  );
  await other.evaluate((design) => {
    const key = Object.keys(localStorage).find((each) => each.includes("/design/"));
    localStorage.setItem(key, JSON.stringify({ savedAt: Date.now(), design }));
  }, largeImport(0.05));
  await expect(page.locator("body")).toHaveAttribute("data-heard", "yes");
  release();
  await expect(page.getByRole("table", { name: "Subnets" })).toContainText("team-9");
});

test("the offer to download despite errors goes when the design changes", async ({ page }) => {
  await openDesigner(page, {
    name: "a.example.com",
    cloud: "aws",
    zones: ["us-east-1a"],
    network: { cidr: "10.0.0.0/29" },
  });
  await page.getByRole("region", { name: "Output" }).getByRole("button", { name: "Download" }).click();
  const offer = page.getByRole("button", { name: "Download anyway" });
  await expect(offer).toBeVisible();
  await page.getByRole("textbox", { name: "Cluster name" }).fill("b.example.com");
  await expect(offer).toBeHidden();
});

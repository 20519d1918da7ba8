import { expect, expectAccessible, openDesigner, test } from "./support/designer.ts";
import { problemsOf } from "./support/whole-page.ts";
import { field, openStep } from "./support/wizard.ts";

test.beforeEach(async ({ page }) => {
  await openDesigner(page);
  await openStep(page, "Networking", "Neighbours");
});

const neighboursOf = (page) => page.getByRole("group", { name: "Connected networks" });

test("a typed neighbour that overlaps the network is reported, and a free network suggested", async ({
  page,
}) => {
  await page.getByRole("button", { name: "Add a network" }).click();
  await expect(field(page, "Neighbour 1 range")).toBeFocused();
  await page.keyboard.type("172.20.8.0/22");
  await field(page, "Neighbour 1 name").fill("office");
  await expect(neighboursOf(page)).toContainText("Overlaps the network");
  await expect(problemsOf(page)).toContainText("office (172.20.8.0/22)");

  await page.getByRole("button", { name: "Suggest a network" }).click();
  await expectAccessible(page);
  await page
    .locator("details", { has: neighboursOf(page) })
    .last()
    .getByRole("button", { name: "Use 172.21.0.0/16" })
    .click();
  await expect(field(page, "Network range")).toHaveValue("172.21.0.0/16");
  await expect(neighboursOf(page)).not.toContainText("Overlaps");
});

test("a pasted list becomes rows in one undoable step, and an unreadable one is kept", async ({ page }) => {
  await page.getByRole("button", { name: "Paste a list" }).click();
  await field(page, "List of networks").fill("ask the network team");
  await page.getByRole("button", { name: "Add these" }).click();
  await expect(neighboursOf(page)).toContainText("No range was found");
  await expect(field(page, "List of networks")).toHaveValue("ask the network team");

  await field(page, "List of networks").fill(
    "Name\tCIDR\tType\nOffice\t10.8.0.0/16\tvpn\nLab\t10.9.0.1/22\t",
  );
  await page.getByRole("button", { name: "Add these" }).click();
  await expect(field(page, "Neighbour 1 kind")).toHaveValue("vpn");
  await neighboursOf(page).getByRole("button", { name: "Use 10.9.0.0/22" }).click();
  await expect(field(page, "Neighbour 2 range")).toHaveValue("10.9.0.0/22");

  await page.getByRole("button", { name: "Undo" }).click();
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(neighboursOf(page).getByRole("textbox")).toHaveCount(0);
});

test("a dropped CSV file adds neighbours instead of opening the import", async ({ page }) => {
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["name;cidr\r\nZürich;10.8.0.0/16\r\n"], "sites.csv"));
    return transfer;
  });
  await neighboursOf(page).dispatchEvent("drop", { dataTransfer });
  await expect(field(page, "Neighbour 1 name")).toHaveValue("Zürich");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a reserved block starts in free space, and is reported once a subnet covers it", async ({ page }) => {
  await page.getByRole("button", { name: "Reserve a block" }).click();
  await expect(field(page, "Reserved block 1 range")).toHaveValue("172.20.24.0/24");
  await field(page, "Reserved block 1 range").fill("172.20.64.0/24");
  await expect(problemsOf(page)).toContainText("which you have reserved");

  await page.getByRole("button", { name: "Remove reserved block 1" }).click();
  await expect(page.getByRole("button", { name: "Reserve a block" })).toBeFocused();
  await expect(problemsOf(page)).not.toContainText("reserved");
});

import { defineConfig } from "@playwright/test";
import pageTests from "../playwright.config.ts";

export default defineConfig({
  ...pageTests,
  testDir: ".",
  testMatch: "*.bench.ts",
  globalSetup: "../e2e/support/serve-site.ts",
  outputDir: "../test-results",
  workers: 1,
  timeout: 600_000,
});

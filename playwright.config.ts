import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/chromium.ts";

export default defineConfig({
  testDir: "test/e2e",
  testMatch: "*.spec.ts",
  forbidOnly: Boolean(process.env.CI),
  workers: process.env.CI ? 2 : 1,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: { launchOptions: launchOptions(), viewport: { width: 1440, height: 900 }, actionTimeout: 15_000 },
});

import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/e2e/support/chromium.js";

const port = Number(process.env.PORT ?? 4173);
/** Each of these is a project by itself. */
const apart = ["install.spec.js", "servers.spec.js", "scene.spec.js"];

export default defineConfig({
  testDir: "tests/e2e",
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  projects: [
    { name: "e2e", testIgnore: apart, grepInvert: /@long/ },
    { name: "long", testIgnore: apart, grep: /@long/, timeout: 270_000 },
    { name: "install", testMatch: "install.spec.js" },
    { name: "servers", testMatch: "servers.spec.js" },
    { name: "packed", testMatch: "scene.spec.js", timeout: 180_000 },
  ],
  // Today's game goes by the local date, so a test that wants another zone says so.
  // A worker would hide requests from `page.route`, so only the tests of it allow one.
  use: { baseURL: `http://localhost:${port}/`, serviceWorkers: "block", timezoneId: "UTC", launchOptions },
  webServer: { command: `node tests/e2e/support/server.js dist ${port}`, port },
});

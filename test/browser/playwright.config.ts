import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import which from "which";

export default defineConfig({
  // One more than there are cores, since tests also wait for a page to poll or reconnect.
  workers: Math.min(availableParallelism() + 1, 8),
  forbidOnly: true,
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: { locale: "en-GB", screenshot: "only-on-failure" },
  projects: [
    {
      name: "chromium",
      use: {
        launchOptions: {
          executablePath: process.env.CHROMIUM ?? which.sync("chromium-headless-shell"),
          args: ["--disable-gpu", "--disable-quic"],
        },
      },
    },
    {
      name: "firefox",
      // These open no page.
      testIgnore: ["codegen.spec.ts", "docs.spec.ts"],
      use: {
        browserName: "firefox",
        // This channel drives a stock Firefox, over WebDriver BiDi. Playwright is held at 1.64, since
        // later versions need emulation.setMediaFeaturesOverride, which Firefox 153 lacks.
        channel: "moz-firefox",
        launchOptions: { executablePath: process.env.FIREFOX ?? which.sync("firefox-esr") },
      },
    },
  ],
});

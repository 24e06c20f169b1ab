import { defineConfig } from "@playwright/test";
import which from "which";

export default defineConfig({
  workers: 1,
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
          executablePath: process.env.CHROMIUM ?? which.sync("chromium"),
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

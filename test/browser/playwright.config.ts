import { defineConfig } from "@playwright/test";
import which from "which";

export default defineConfig({
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    locale: "en-GB",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? which.sync("chromium"),
      args: ["--disable-gpu", "--disable-quic"],
    },
  },
});

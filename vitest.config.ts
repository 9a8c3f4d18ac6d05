import { defineConfig } from "vitest/config";

const IN_BROWSER = {
  globalSetup: "tests/support/release.ts",
  setupFiles: "src/rules/subsystems.ts",
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 15_000 } },
  // A test often waits for a reply or a frame, so two cores have room for a third.
  maxWorkers: 3,
  // The files of one worker share its browser, and the packs that it has read.
  isolate: false,
  sequence: { groupOrder: 1 },
};

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "unit",
          setupFiles: "src/rules/subsystems.ts",
          include: ["{src,tools}/**/*.test.ts"],
          testTimeout: 30_000,
          isolate: false,
        },
      },
      // These install Foundry's globals, so each file gets a process of its own.
      { test: { name: "preview", include: ["preview/**/*.test.ts"], testTimeout: 30_000 } },
      { test: { name: "commit", include: ["tests/commit/*.test.ts"], testTimeout: 30_000 } },
      { test: { ...IN_BROWSER, name: "browser", include: ["tests/{play,preview,tools}/**/*.test.ts"] } },
      { test: { ...IN_BROWSER, name: "soak", include: ["tests/{campaign,soak}/*.test.ts"] } },
      { test: { ...IN_BROWSER, name: "packs", include: ["tests/packs/*.test.ts"] } },
      { test: { ...IN_BROWSER, name: "samples", include: process.env.SAMPLES ? ["tests/samples/*.test.ts"] : [] } },
    ],
  },
});

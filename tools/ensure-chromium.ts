import { spawnSync } from "node:child_process";
import which from "which";
import { findChromium, HOW_TO_GET_CHROMIUM } from "./chromium.ts";
import { Failure, runCommand } from "./failure.ts";
import { inProject } from "./project.ts";

function run(program: string, ...args: string[]): void {
  spawnSync(program, args, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}

function installWithApt(): void {
  if (process.getuid?.() !== 0 || !which.sync("apt-get", { nothrow: true })) return;
  console.log("Installing Chromium with apt…");
  run("apt-get", "update");
  run("apt-get", "install", "--yes", "--no-install-recommends", "chromium");
}

function installWithPlaywright(): void {
  console.log("Installing Chromium with Playwright…");
  run(process.execPath, inProject("node_modules/playwright-core/cli.js"), "install", "--no-shell", "chromium");
}

await runCommand(() => {
  if (!findChromium()) installWithApt();
  if (!findChromium()) installWithPlaywright();
  if (!findChromium()) throw new Failure(HOW_TO_GET_CHROMIUM);
});

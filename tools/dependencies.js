// Installs the npm packages when they are missing or out of date. Plain JavaScript, as it runs before tsx is there.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const root = new URL("..", import.meta.url);
const installedList = new URL("node_modules/.package-lock.json", root);
const packagesIn = (file) => JSON.parse(readFileSync(file, "utf8")).packages;

/** Compares versions, since a checkout or an ordinary `npm install` leaves the files' dates in any order. */
function isUpToDate() {
  const installed = packagesIn(installedList);
  return Object.entries(packagesIn(new URL("package-lock.json", root))).every(
    ([path, { version, optional }]) =>
      path === "" || (path in installed ? installed[path].version === version : optional),
  );
}

function npm(command) {
  // Running scripts would call `prepare`, and so this file. The last two flags undo what an outer npm passes down.
  const line = `npm ${command} --include=dev --ignore-scripts --no-audit --no-fund --global=false --dry-run=false`;
  console.error("Installing the npm packages…");
  process.exitCode = spawnSync(line, { cwd: root, stdio: "inherit", shell: true }).status ?? 1;
}

if (!existsSync(installedList)) npm("ci");
else if (!isUpToDate()) npm("install --no-save");

import { join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import which from "which";
import { Failure } from "./failure.ts";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

/** Without these the browser calls home at every start, which a closed network refuses. */
const QUIET_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** Chromium heeds only the last such list, so this one repeats Playwright's. */
const FEATURES_OFF = [
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding", "HttpsUpgrades"],
  ...["OptimizationHints", "NetworkTimeServiceQuerying", "AimEnabled", "PreconnectToSearch", "MediaRouter"],
  ...["HttpsFirstBalancedModeAutoEnable", "LensOverlay", "SuppressFullscreenFromUnfocusedView"],
  ...["ThirdPartyStoragePartitioning", "AvoidCorsURLLoaderRestartOnRedirect", "TcpPortRandomizationWin"],
  // Even unseen, each window would draw its toolbar and address bar as web pages, and keep a process in reserve.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "InitialWebUI", "WebUIReloadButton"],
  ...["PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"],
  // It builds a tab's frame anew for each page that it loads.
  "RenderDocument",
];

export const HOW_TO_GET_CHROMIUM = [
  "The browser tests need Chromium or Chrome, and none was found. Do one of these:",
  "  - install it with your package manager, such as `sudo apt-get install chromium`",
  "  - run `npx playwright-core install chromium`",
  "  - set CHROMIUM_PATH to the browser's executable",
].join("\n");

function usualPlaces(): string[] {
  if (process.platform === "darwin") {
    return ["Chromium", "Google Chrome"].map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`);
  }
  if (process.platform !== "win32") return [];
  const roots = ["LOCALAPPDATA", "PROGRAMFILES", "PROGRAMFILES(X86)"].flatMap((name) => process.env[name] ?? []);
  return [
    "Chromium/Application/chrome.exe",
    "Google/Chrome/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
  ].flatMap((program) => roots.map((root) => join(root, program)));
}

/** The browser named by `CHROMIUM_PATH`, else one on the PATH, in a usual place, or installed by Playwright. */
export function findChromium(): string | undefined {
  const locate = (program: string) => which.sync(program, { nothrow: true }) ?? undefined;
  const setting = process.env.CHROMIUM_PATH;
  if (!setting) return [...COMMANDS, ...usualPlaces(), chromium.executablePath()].map(locate).find(Boolean);
  const found = locate(setting);
  if (!found) throw new Failure(`CHROMIUM_PATH is "${setting}", which is not a program.`);
  return found;
}

export async function launchChromium(flags: string[] = []): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Failure(HOW_TO_GET_CHROMIUM);
  return chromium.launch({
    executablePath,
    args: [...QUIET_FLAGS, ...flags, `--disable-features=${FEATURES_OFF.join()}`],
  });
}

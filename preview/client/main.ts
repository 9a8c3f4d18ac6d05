import type { Manifest } from "../common/manifest.ts";
import { toError } from "../common/objects.ts";
import { connect } from "./core/connection.ts";
import { fetchText } from "./core/helpers/files.ts";
import { Hooks, ui } from "./core/index.ts";
import { becomeReady, buildWorld, createGame, loadLanguage, packages } from "./core/startup.ts";
import { showFailure, showJoin } from "./core/notices.ts";
import { installApplications, renderTable } from "./ui/index.ts";

const addressOf = (path: string): string => new URL(path, document.baseURI).href;

function loadStyles(folder: string, { styles = [] }: Manifest, usualLayer: string): Promise<unknown> {
  const imports = styles.map((style) => {
    const { src, layer = usualLayer } = typeof style === "string" ? { src: style } : style;
    return `@import url("${addressOf(`${folder}/${src}`)}")${layer ? ` layer(${layer})` : ""};`;
  });
  return new Promise((resolve, reject) => {
    const element = Object.assign(document.createElement("style"), { textContent: imports.join("\n") });
    element.addEventListener("load", resolve);
    element.addEventListener("error", () => reject(new Error(`A style sheet in ${folder} could not be loaded.`)));
    document.head.append(element);
  });
}

async function loadModules(folder: string, { esmodules = [] }: Manifest): Promise<void> {
  for (const path of esmodules) await import(/* @vite-ignore */ addressOf(`${folder}/${path}`));
}

async function start(): Promise<void> {
  const socket = new WebSocket(addressOf(`socket${location.search}`).replace(/^http/, "ws"));
  const greeting = await connect(socket);
  if (greeting.kind === "join") {
    showJoin(greeting.title, greeting.userNames);
    return;
  }
  if (greeting.kind !== "welcome") throw new Error("The server did not send the world.");
  socket.addEventListener("close", () => {
    ui.notifications?.warn("The preview table has stopped. Start it again, and reload.", { permanent: true });
  });

  createGame(greeting);
  installApplications();
  for (const [folder, manifest] of packages()) {
    await loadStyles(folder, manifest, folder.startsWith("systems/") ? "system" : "modules");
    await loadModules(folder, manifest);
  }
  Hooks.callAll("init");
  await loadLanguage(fetchText);
  Hooks.callAll("i18nInit");
  buildWorld(greeting);
  Hooks.callAll("setup");
  await renderTable();
  becomeReady();
}

start().catch((error: unknown) => {
  console.error(error);
  showFailure(toError(error));
});

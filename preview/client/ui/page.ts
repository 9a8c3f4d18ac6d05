import { h, iconButton } from "../applications/dom.ts";
import { board } from "../canvas/board.ts";
import { game, generation } from "../core/index.ts";
import { chatNotifications } from "./chat/chat-log.ts";
import { drawClock } from "./clock.ts";

function drawBanner(): HTMLElement {
  return h(
    "header",
    { id: "preview-banner" },
    h("h1", {}, "Preview table"),
    h("p", {}, `A stand-in for trying ${game.system.title}. This is not Foundry VTT: it imitates v${generation}.`),
    game.user.isGM && drawClock(),
    board.areaTool.draw(),
    iconButton("expand", "Zoom to Fit", { onclick: () => board.fit() }),
  );
}

function drawGestures(): HTMLElement {
  const gestures = game.user.isGM
    ? "Click a token to select it, or hover and press T to target it (Shift adds). Drag an actor here to place it."
    : "Click another's token to target it (Shift adds or removes). Hover over it to read the distance.";
  const ownToken = "Your tokens: drag or use the arrow keys to move, double-click for the sheet, right-click for more.";
  return h("aside", { id: "gestures", "aria-label": "How to use the map" }, h("p", {}, gestures), h("p", {}, ownToken));
}

/** The page, with an empty element for each application that has a fixed place in it. */
export function drawPage(): HTMLElement {
  const places = ["players", "hotbar"].map((id) => h("div", { id }));
  return h(
    "div",
    { id: "interface" },
    drawBanner(),
    h("div", { id: "ui-middle" }, board.element, drawGestures(), places, chatNotifications),
    h("div", { id: "sidebar" }),
  );
}

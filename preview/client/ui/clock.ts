import { h } from "../applications/dom.ts";
import { attempt } from "../applications/notifications.ts";
import { game, Hooks } from "../core/index.ts";

const DAY = 86_400;
const STEPS = { "+1 minute": 60, "+10 minutes": 600, "+1 hour": 3600, "+1 day": DAY };

function reading(): string {
  const { worldTime } = game.time;
  return `Day ${Math.floor(worldTime / DAY) + 1}, ${new Date(worldTime * 1000).toISOString().slice(-13, -5)}`;
}

/** The world's time, and buttons that advance it. Foundry leaves this to macros and modules. */
export function drawClock(): HTMLElement {
  const time = h("span", { role: "timer" }, reading());
  Hooks.on("updateWorldTime", () => void (time.textContent = reading()));
  // Each step starts from the last one's result, so that quick clicks add up.
  let last: Promise<unknown> = Promise.resolve();
  const advance = (seconds: number): Promise<unknown> =>
    (last = Promise.allSettled([last]).then(() => game.time.advance(seconds)));
  const buttons = Object.entries(STEPS).map(([label, seconds]) =>
    h("button", { type: "button", onclick: () => attempt(() => advance(seconds)) }, label),
  );
  return h("div", { id: "world-clock", role: "group", "aria-label": "World time" }, time, buttons);
}

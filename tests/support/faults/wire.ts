// A browser's line to the table: slow, cut, or waited on.
import type { Page } from "playwright-core";

/** Gives the page a `wire`. It holds each request back by up to `lag` ms, in order, and is `cut` after `sends` more. */
export function tap() {
  const { send } = WebSocket.prototype;
  const [heard, open, lost] = [new WeakSet(), new Set(), []];
  let queue = Promise.resolve();
  const { promise: cut, resolve: onCut } = Promise.withResolvers();
  const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));
  const wire = {
    lag: 0,
    sends: Infinity,
    sent: 0,
    /** The line is also cut at the first request that has this in it. */
    cutAt: undefined,
    /** The ids of the chat messages that this tab has posted. */
    posted: [],
    cut,
    /** Sends what was lost to the cut, late, and goes on up to the next. */
    mend(cutAt?: string) {
      Object.assign(wire, { sends: Infinity, cutAt });
      for (const resend of lost.splice(0)) resend();
    },
    /** For a click, which gives no promise. */
    async idle() {
      do await sleep(4);
      while (open.size > 0 && wire.sends >= 0);
    },
    /** Cuts the line now, and waits for the answers to what has been sent. */
    async hangUp() {
      wire.sends = -1;
      while (open.size > 0) await sleep(4);
    },
  };
  function onAnswer({ data }) {
    const isOwn = open.delete(Number(/^{"kind":"\w+","id":(\d+)/.exec(data)?.[1]));
    if (isOwn && data.includes('"action":"create","documentName":"ChatMessage"'))
      wire.posted.push(JSON.parse(data).outcome.entries[0]._id);
  }
  WebSocket.prototype.send = function (text) {
    if (!heard.has(this)) this.addEventListener("message", onAnswer);
    heard.add(this);
    if (wire.cutAt && text.includes(wire.cutAt)) wire.sends = 0;
    if (--wire.sends < 0) return onCut(void lost.push(() => this.send(text)));
    wire.sent++;
    open.add(JSON.parse(text).id);
    const due = wire.lag > 0 && sleep((wire.sent * 7) % wire.lag);
    queue = Promise.all([queue, due]).then(() => send.call(this, text));
  };
  globalThis.wire = wire;
}

export const tapWire = (page: Page) => page.evaluate(tap);

/** Waits until nobody has anything left to write, and everyone has heard all that was written. */
export async function quiet(pages: Page[]) {
  // The server answers in order, so whoever has the answer to this has all that came before it.
  const beat = (page: Page) =>
    page.evaluate(async () => {
      wire.lag = 0;
      await wire.idle();
      await game.user.setFlag("world", "beat", foundry.utils.randomID());
      await wire.idle();
      return --wire.sent;
    });
  let [before, now] = ["", "unknown"];
  while (before !== now) [before, now] = [now, (await Promise.all(pages.map(beat))).join()];
}

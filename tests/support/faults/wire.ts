// A browser's line to the table: slow, cut, or waited on.
import type { Page } from "playwright-core";

/** Gives the page a `wire`. It holds each request back by up to `lag` ms, in order, and is `cut` after `sends` more. */
export function tapWire(page: Page) {
  return page.evaluate(() => {
    const { send } = WebSocket.prototype;
    const [heard, open, lost] = [new WeakSet(), new Set(), []];
    let queue = Promise.resolve();
    const { promise: cut, resolve: onCut } = Promise.withResolvers();
    const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));
    const wire = {
      lag: 0,
      sends: Infinity,
      sent: 0,
      cut,
      /** Sends what was lost to the cut, late. */
      mend() {
        wire.sends = Infinity;
        for (const resend of lost.splice(0)) resend();
      },
      /** For a click, which gives no promise. */
      async idle() {
        do await sleep(4);
        while (open.size > 0 && wire.sends >= 0);
      },
    };
    WebSocket.prototype.send = function (text) {
      if (!heard.has(this))
        this.addEventListener("message", ({ data }) =>
          open.delete(Number(/^{"kind":"\w+","id":(\d+)/.exec(data)?.[1])),
        );
      heard.add(this);
      if (--wire.sends < 0) return onCut(void lost.push(() => this.send(text)));
      wire.sent++;
      open.add(JSON.parse(text).id);
      const due = wire.lag > 0 && sleep((wire.sent * 7) % wire.lag);
      queue = Promise.all([queue, due]).then(() => send.call(this, text));
    };
    globalThis.wire = wire;
  });
}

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

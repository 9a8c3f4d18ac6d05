// How long a page spends in the system's own code, by Chromium's sampling profiler.
import { median } from "es-toolkit";
import type { Page } from "playwright-core";

const MICROSECONDS_A_SAMPLE = 200;

const isOurs = ({ url }) => url.includes("/systems/shadowrun6e/");

/** These, and our classes' constructors, only hand on to Foundry's, which do the same for any system. */
const handsOn = ({ functionName }) => /^(prepareData|_initialize|SR6\w+|[A-Z]\w+Data)$/.test(functionName);

/** In milliseconds. What our code calls in Foundry counts, such as preparing the actor of a token. */
function ourTimeIn({ nodes, samples, timeDeltas }) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const counted = new Set();
  const visit = ({ id, callFrame, children = [] }, isCalled: boolean) => {
    if (isCalled || isOurs(callFrame)) counted.add(id);
    for (const child of children) visit(byId.get(child), isCalled || (isOurs(callFrame) && !handsOn(callFrame)));
  };
  visit(nodes[0], false);
  // A long gap between two samples is time that the machine gave to another process.
  return (samples.filter((id) => counted.has(id)).length * median(timeDeltas)) / 1000;
}

/** Gives a function that times some work on this page. */
export async function profilerOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Profiler.enable");
  await session.send("Profiler.setSamplingInterval", { interval: MICROSECONDS_A_SAMPLE });
  return async (work: () => Promise<unknown>) => {
    await session.send("Profiler.start");
    await work();
    const { profile } = await session.send("Profiler.stop");
    return ourTimeIn(profile);
  };
}

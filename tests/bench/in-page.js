// What targets.ts measures inside the GM's page, in the demo world.

const RUNS = 21;
const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
const medianOf = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

/** The clock is coarse, so each run repeats the work. */
function timed(work, repeats = 1) {
  const start = performance.now();
  for (let time = 0; time < repeats; time++) work();
  return (performance.now() - start) / repeats;
}

/** They take turns, so that both meet the same machine. */
function medians(runs, ...measures) {
  const rounds = Array.from({ length: runs }, () => measures.map((measure) => measure()));
  return measures.map((_, index) => medianOf(rounds.map((round) => round[index])));
}

const samurai = () => game.actors.getName("Rivet");

/** The samurai, with all the ready runners' items in turn. */
async function runnerWith(count) {
  const runners = await game.packs.get("shadowrun6e.runners").getDocuments();
  const stock = runners.flatMap((runner) => runner.toObject().items).filter(({ type }) => type !== "augmentation");
  const own = samurai().toObject();
  const items = Array.from({ length: count }, (_, index) => ({
    ...(own.items[index] ?? stock[index % stock.length]),
    _id: foundry.utils.randomID(),
  }));
  return { ...own, _id: undefined, items };
}

/** Our share of what Foundry does to prepare an actor. */
function prepareOurs(actor) {
  actor.system.prepareBaseData();
  for (const { system } of actor.items) {
    system.prepareBaseData();
    system.prepareDerivedData();
  }
  actor.system.prepareDerivedData();
  actor.prepareDerivedData();
}

async function clickOnCard() {
  const message = await game.system.api.act(samurai(), "skill.perception");
  await pause(200);
  const start = performance.now();
  await message.undo();
  return performance.now() - start;
}

/** One message in ten is a card. */
async function fillLog(size) {
  await clickOnCard();
  const [card, reply] = ["exchange", "reply"].map((type) => game.messages.find((one) => one.type === type).toObject());
  while (game.messages.size < size) {
    const batch = Array.from({ length: Math.min(500, size - game.messages.size) }, (_, index) => {
      const fresh = { _id: foundry.utils.randomID(), timestamp: Date.now() };
      return index % 10 === 0
        ? { ...card, ...fresh, rolls: [] }
        : { ...reply, ...fresh, system: { ...reply.system, root: fresh._id } };
    });
    await ChatMessage.createDocuments(batch, { keepId: true });
  }
  await pause(2000);
}

globalThis.bench = {
  odds: () =>
    medians(RUNS, () => timed(() => game.system.api.odds({ pool: 40, against: 40, wild: true, explode: true }), 20))[0],

  async preparing() {
    const actor = new Actor.implementation(await runnerWith(150));
    const stored = actor.toObject();
    return medians(
      RUNS,
      () => timed(() => prepareOurs(actor), 10),
      () => timed(() => structuredClone(stored), 10),
    );
  },

  async manyItems() {
    const [many, few] = [
      new Actor.implementation(await runnerWith(1500)),
      new Actor.implementation(await runnerWith(150)),
    ];
    return medians(
      RUNS,
      () => timed(() => prepareOurs(many)),
      () => timed(() => prepareOurs(few), 10),
    );
  },

  async manyActors() {
    const guard = { ...game.actors.find(({ type }) => type === "npc").toObject(), _id: undefined };
    const timeWith = async (size) => {
      await Actor.createDocuments(Array(size - game.actors.size).fill(guard));
      await pause(2000);
      return medians(7, () => timed(() => game.actors.forEach(prepareOurs)))[0];
    };
    const few = await timeWith(200);
    return [await timeWith(2000), few];
  },

  fillLog,
  clickOnCard,

  async tickBox() {
    const actor = await Actor.create(await runnerWith(150));
    const { element } = await actor.sheet.render({ force: true });
    await pause(500);
    const partsOf = () => [...element.querySelectorAll("[data-application-part]")];
    const tab = () => element.querySelector("[data-application-part=rolls]");
    tab().scrollTop = 40;
    const before = new Map(partsOf().map((part) => [part.dataset.applicationPart, part]));
    let preparations = 0;
    const { prepareDerivedData } = actor;
    actor.prepareDerivedData = () => (preparations++, prepareDerivedData.call(actor));
    const box = element.querySelector("[data-action=markDamage]");
    box.focus();
    box.click();
    await pause(1500);
    const redrawn = partsOf().filter((part) => part !== before.get(part.dataset.applicationPart));
    const needless = redrawn.filter((part) => part.isEqualNode(before.get(part.dataset.applicationPart))).length;
    const lost = Number(document.activeElement.ariaLabel !== box.ariaLabel) + Number(tab().scrollTop !== 40);
    if (actor.system.monitors.physical.damage !== 1) throw new Error("The box was not ticked.");
    await actor.delete();
    return { preparations, needless, lost };
  },

  async openAndClose(times) {
    const { sheet } = samurai();
    for (let time = 0; time < times; time++) {
      await sheet.render({ force: true });
      await sheet.close({ animate: false });
    }
    await pause(500);
  },
};

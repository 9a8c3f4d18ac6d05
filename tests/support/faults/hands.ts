// The steps of a run, as each user takes them inside their own page.
import type { Page } from "playwright-core";

/** Gives the page `hands`. A step gives what it did, or nothing if there was nothing to do it to. */
export function lendHands(page: Page) {
  return page.evaluate(() => {
    let state = 1;
    /** What the step in hand is done to, for when a crash keeps it from saying. */
    let subject;
    const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    const seedWith = (seed) => (state = 1 + (seed % 2147483646));
    const oneOf = (list) => list[Math.floor(random() * list.length)];
    CONFIG.Dice.randomUniform = random;
    // Laying the page out costs more than all the rest, and only a real click needs it.
    const show = (isShown) => (document.body.style.display = isShown ? "" : "none");
    show(false);

    const tokens = () => canvas.scene.tokens.filter(({ actor }) => actor && !actor.system.summoner);
    const own = () => game.user.character ?? oneOf(tokens().filter(({ actor }) => actor.items.getName("Gun"))).actor;
    const mage = () => game.user.character ?? game.actors.getName("Ross");
    const other = (actor) => oneOf(tokens().filter((token) => token.actor !== actor));
    const recent = () => game.messages.filter(({ type }) => type === "exchange").slice(-12);
    const mine = (uuid) => game.user.isGM || fromUuidSync(uuid)?.isOwner;
    const isLive = (card) => !card.exchange.undone && (game.user.isGM || !card.blind) && card.isContentVisible;
    const led = () => recent().filter((card) => mine(card.system.declaration.actor.uuid) && isLive(card));
    const buttons = (selector) => [...document.querySelectorAll(`#chat .sr6-card ${selector}`)];
    const cardOf = (element) => element.closest("[data-message-id]").dataset.messageId;

    async function act(actor, action, options = {}) {
      if (!action) return undefined;
      const visibility = oneOf([...Array(7).fill("public"), "gm", "blind", "self"]);
      const waive = random() < 0.7;
      const card = await game.system.api.act(actor, action, { visibility, waive, ...options });
      return `${card.id} ${actor.name} ${action.name ?? action} ${options.targets?.[0].name ?? ""} ${visibility}`;
    }
    const aim = (actor, action, options) => act(actor, action, { targets: [other(actor)], ...options });
    async function on(document, work) {
      subject = document?.id;
      if (document) await work(document);
      return document?.id;
    }
    async function press(name) {
      const button = oneOf(buttons(`[data-card=${name}]`).slice(-4));
      const card = button && cardOf(button);
      button?.click();
      await wire.idle();
      return card;
    }

    const STEPS = {
      shoot: (actor = own()) =>
        aim(actor, actor.items.getName(oneOf(["Gun", "Spare"])), { mode: oneOf(["SS", "SA", "BF"]), distance: 10 }),
      throw: (actor = own()) => aim(actor, actor.items.getName("Grenade")),
      cast: () => aim(mage(), mage().items.getName("Manabolt")),
      sustain: () => aim(mage(), mage().items.getName(oneOf(["Invisibility", "Confusion"]))),
      drop: () => act(mage(), mage().statuses.has("sustaining") && "magic.drop"),
      summon: () => act(mage(), "magic.summon", { spirit: "air", force: 2 }),
      hack: () => aim(own(), oneOf(["matrix.bruteForce", "matrix.dataSpike"])),
      buy: async () => {
        const index = await game.packs.get("shadowrun6e.gear").getIndex();
        return act(own(), "gear.buy", { ware: index.getName(oneOf(["Flashlight", "Gas Mask"])).uuid });
      },
      // With no licence, only the GM can let it through.
      ask: async () => {
        const { uuid } = (await game.packs.get("shadowrun6e.weapons").getIndex()).getName("Ares Predator VI");
        return act(own(), "gear.buy", { ware: uuid, seller: "shop", waive: true });
      },
      pay: (actor = own()) => {
        const payee = game.actors.getName(oneOf(["Monica", "Bollard", "Ross"].filter((name) => name !== actor.name)));
        return act(actor, "money.give", { targets: [payee], amount: 100 });
      },
      advance: () => act(own(), "advance.skill", { trait: oneOf(["con", "stealth", "biotech", "outdoors"]) }),
      resolve: () =>
        on(oneOf(recent().filter((card) => card.exchange.waitingFor.some(mine) && isLive(card))), (card) =>
          card.resolve(),
        ),
      edge: () =>
        on(oneOf(led().filter(({ rolls }) => rolls.length > 0)), (card) =>
          card.spendEdge(oneOf(["rerollDie", "rerollDie", "raiseDie"])),
        ),
      undo: () => on(oneOf(led()), (card) => card.undo()),
      retarget: () => {
        // With no new target, a dialog would ask for one.
        const button = oneOf(buttons("[data-card=retarget]").slice(-4));
        const card = button && game.messages.get(cardOf(button));
        if (!card) return undefined;
        const { actor, targets } = card.system.declaration;
        const spare = tokens().filter((token) => ![actor, ...targets].some(({ uuid }) => uuid === token.actor.uuid));
        oneOf(spare)?.object.setTarget();
        button.click();
        return wire.idle().then(() => card.id);
      },
      apply: () => press("apply"),
      waive: () => press("waive"),
      nextTurn: () => on(game.combat, (combat) => combat.nextTurn()),
      deleteActor: () =>
        on(oneOf(game.actors.filter(({ name, system }) => name.startsWith("Extra") || system.summoner)), (actor) =>
          actor.delete(),
        ),
      deleteItem: () =>
        on(oneOf(own().items.filter(({ name }) => ["Spare", "Flashlight", "Gas Mask"].includes(name))), (item) =>
          item.delete(),
        ),
      deleteMessage: () =>
        on(oneOf(game.messages.filter((one) => one.canUserModify(game.user, "delete")).slice(-12)), (one) =>
          one.delete(),
        ),
    };

    async function take({ kind, seed }) {
      seedWith(seed);
      subject = undefined;
      const time = Date.now();
      try {
        return { time, kind, did: await STEPS[kind]() };
      } catch (error) {
        // A refusal is the rules at work, and two users who delete one thing have only Foundry to answer to.
        const isFair = error.reasons || (kind.startsWith("delete") && error.message.endsWith("does not exist!"));
        return { time, kind, [isFair ? "refused" : "error"]: isFair ? error.message : error.stack };
      }
    }

    const repliesBy = (card) => game.messages.filter(({ system, isAuthor }) => system.root === card && isAuthor).length;

    globalThis.hands = {
      /** Gives what became of each step, and those that a crash left untaken. */
      async take(steps) {
        const taken = [];
        for (const step of steps) {
          if (wire.sends < 0) break;
          taken.push(
            await Promise.race([
              take(step),
              wire.cut.then(() => ({ ...step, time: Date.now(), did: subject, cut: true })),
            ]),
          );
        }
        return { taken, left: steps.slice(taken.length) };
      },
      /** Brings a button into view, unfolding Edge to find one. */
      find(seed) {
        seedWith(seed);
        if (random() < 0.4) oneOf(buttons(".edge[aria-expanded=false]").slice(-4))?.click();
        const kinds = "[data-card=resolve], [data-card=react], [data-card=undo], [data-card=apply], [data-card=waive]";
        const button = oneOf(buttons(".sr6-offer:not(.refused)")) ?? oneOf(buttons(`:is(${kinds})`).slice(-8));
        if (!button) return undefined;
        show(true);
        button.scrollIntoView({ block: "center" });
        const { x, y, width, height } = button.getBoundingClientRect();
        const card = cardOf(button);
        return { x: x + width / 2, y: y + height / 2, card, name: button.dataset.card, replies: repliesBy(card) };
      },
      async repliesSince({ card, replies }) {
        show(false);
        await wire.idle();
        for (const fold of buttons(".edge[aria-expanded=true]")) fold.click();
        return repliesBy(card) - replies;
      },
    };
  });
}

/** As the GM between scenes: clears the chat, heals everyone, brings back what was deleted, and may begin a fight. */
export function setScene(gm: Page, cast, isFight: boolean) {
  return gm.evaluate(
    async ([cast, isFight]) => {
      const ids = (documents) => documents.map(({ id }) => id);
      const { scene } = canvas;
      await ChatMessage.deleteDocuments(ids(game.messages));
      await Actor.deleteDocuments(ids(game.actors.filter(({ system }) => system.summoner)));
      await scene.deleteEmbeddedDocuments(
        "Token",
        ids(scene.tokens.filter(({ actorId }) => !cast.some(({ _id }) => _id === actorId))),
      );
      await Actor.createDocuments(
        cast.filter(({ _id }) => !game.actors.has(_id)),
        { keepId: true },
      );
      const rest = async ({ actor, actorId }) => {
        const { items, system } = cast.find(({ _id }) => _id === actorId);
        const lost = items.filter(({ _id }) => !actor.items.has(_id));
        const bought = actor.items.filter(({ id }) => !items.some(({ _id }) => _id === id));
        await Promise.all([
          actor.createEmbeddedDocuments("Item", lost, { keepId: true }),
          actor.deleteEmbeddedDocuments("Item", ids(bought)),
          actor.update({ system: { monitors: system.monitors, skills: system.skills, edge: { value: 4 } } }),
        ]);
      };
      await Promise.all([...scene.tokens.map(rest), game.actors.getName("Guard").update({ "system.edge.value": 4 })]);
      if (!isFight) return;
      const combat = await Combat.create({ scene: scene.id, active: true });
      await combat.createEmbeddedDocuments(
        "Combatant",
        scene.tokens.map(({ id, actorId }, index) => ({
          tokenId: id,
          actorId,
          sceneId: scene.id,
          initiative: 30 - index,
        })),
      );
      await combat.startCombat();
    },
    [cast, isFight],
  );
}

// The steps of a run, as each user takes them inside their own page.
import type { Page } from "playwright-core";

/** Gives the page `hands`. A step gives what it did, or nothing if there was nothing to do it to. */
export function lendHands(page: Page) {
  return page.evaluate(() => {
    /** When the scene began. */
    let since;
    let state = 1;
    /** What the audit must know of the step in hand, also when a crash keeps it from saying. */
    let note;
    const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    const seedWith = (seed) => (state = 1 + (seed % 2147483646));
    const oneOf = (list) => list[Math.floor(random() * list.length)];
    CONFIG.Dice.randomUniform = random;
    // Laying the page out costs more than all the rest, and only a real click needs it.
    const show = (isShown) => (document.body.style.display = isShown ? "" : "none");
    show(false);

    // A GM who is asked to waive a lock declines, as a waiver can make things out of nothing.
    Hooks.on("renderDialogV2", ({ element, title }) =>
      element.querySelector(`[data-action=${title === "Undo" ? "yes" : "no"}]`).click(),
    );

    const NAMES = ["Monica", "Bollard", "Ross"];
    const tokens = () => canvas.scene.tokens.filter(({ actor }) => actor && !actor.system.summoner);
    const armed = () => tokens().flatMap(({ actor }) => (actor.items.getName("Gun") ? [actor] : []));
    const copies = () => game.actors.filter(({ _stats, isOwner }) => _stats.duplicateSource && isOwner);
    /** A player's own runner. The GM takes anyone, and the same seed gives the same runner to both. */
    const own = (anyone = oneOf([...armed(), ...armed().filter(({ hasPlayerOwner }) => hasPlayerOwner)])) =>
      game.user.character ?? anyone;
    const runner = () => own(game.actors.getName(oneOf(["Monica", "Bollard"])));
    const mage = () => game.user.character ?? game.actors.getName(oneOf(["Ross", "Ross", "Monica"]));
    const other = (actor) => oneOf(tokens().filter((token) => token.actor !== actor));
    const friend = (actor) =>
      oneOf([...armed(), ...NAMES.map((name) => game.actors.getName(name))].filter((one) => one !== actor));
    const recent = () => game.messages.filter(({ type }) => type === "exchange").slice(-12);
    const mine = (uuid) => game.user.isGM || fromUuidSync(uuid)?.isOwner;
    const isLive = (card) =>
      card.exchange?.undone === false && (game.user.isGM || !card.blind) && card.isContentVisible;
    const led = () => recent().filter((card) => mine(card.system.declaration.actor.uuid) && isLive(card));
    const deletable = () => game.messages.filter((one) => one.canUserModify(game.user, "delete"));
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

    const pay = (actor, amount) => act(actor, "money.give", { targets: [friend(actor)], amount, waive: false });
    const give = (actor, item, quantity) =>
      act(actor, item && "gear.give", { ware: item?.uuid, quantity, targets: [friend(actor)], waive: false });
    const stackOf = (actor) => oneOf(actor.items.filter(({ name }) => ["Grenade", "Flashlight"].includes(name)));
    const spendEdge = (card, boost) => on(card, () => card.spendEdge(boost));
    function type(actor, amount) {
      note = { typed: { uuid: actor.uuid, amount } };
      return on(amount && actor, () => actor.update({ "system.nuyen": actor.system.nuyen + amount }));
    }
    const drop = (caster) => act(caster, caster.statuses.has("sustaining") && "magic.drop");
    const sustain = (caster) => aim(caster, caster.items.getName(oneOf(["Invisibility", "Confusion"])));

    const STEPS = {
      shoot: (actor = own()) =>
        aim(actor, actor.items.getName(oneOf(["Gun", "Spare"])), { mode: oneOf(["SS", "SA", "BF"]), distance: 10 }),
      throw: (actor = own()) => aim(actor, actor.items.getName("Grenade")),
      cast: (caster = mage()) => aim(caster, caster.items.getName("Manabolt")),
      sustain: () => sustain(mage()),
      drop: () => drop(mage()),
      summon: () => act(mage(), "magic.summon", { spirit: "air", force: 2 }),
      hack: () => aim(own(), oneOf(["matrix.bruteForce", "matrix.dataSpike"])),
      buy: async () => {
        const index = await game.packs.get("shadowrun6e.gear").getIndex();
        return act(own(), "gear.buy", { ware: index.getName(oneOf(["Flashlight", "Gas Mask"])).uuid, waive: false });
      },
      // With no licence, only the GM can let it through.
      ask: async () => {
        const { uuid } = (await game.packs.get("shadowrun6e.weapons").getIndex()).getName("Ares Predator VI");
        return act(own(), "gear.buy", { ware: uuid, seller: "shop", waive: true });
      },
      pay: () => pay(own(), 100),
      payAll: (actor = runner()) => actor.system.nuyen > 0 && pay(actor, actor.system.nuyen),
      giveItem: (actor = runner()) => give(actor, actor.items.getName("Katana") ?? actor.items.getName("Gas Mask")),
      givePart: (actor = own(), stack = stackOf(actor)) =>
        give(actor, stack?.system.quantity > 1 && stack, Math.ceil(stack?.system.quantity / 2)),
      giveStack: (actor = runner()) => give(actor, stackOf(actor)),
      typeMore: () => type(runner(), 201 + Math.floor(random() * 400)),
      typeLess: (actor = runner()) => type(actor, -Math.ceil(actor.system.nuyen * random())),
      // The GM types as the owner pays.
      typeOrPay: (actor = runner()) => (game.user.isGM ? type(actor, 1 + Math.floor(random() * 200)) : pay(actor, 50)),
      // The owner leaves the runner Edge for one boost, which both then buy on a roll of their own.
      lastEdge: async (actor = runner()) => {
        if (!game.user.isGM && actor?.system.edge.value > 2) note = { lowersEdge: actor.uuid };
        await on(!game.user.isGM && actor, () => actor.update({ "system.edge.value": 2 }));
        return spendEdge(await game.system.api.act(actor, "skill.firearms"), "raiseDie");
      },
      async undoLine(actor = own(game.actors.getName(oneOf(NAMES)))) {
        const isNew = ([key, [{ date }]]) => date >= since && !key.includes("typed");
        const [key] = oneOf(Object.entries(actor._source.system.ledger).filter(isNew)) ?? [];
        if (!key) return undefined;
        const line = key.slice("nuyen-".length);
        const card = game.messages.get(line);
        if (card?.canUserModify(game.user, "delete") === false) return undefined;
        await card?.delete();
        note = { undoes: line };
        // Drawing the sheet for it would cost more than all the rest.
        actor.sheet._onClickAction(new PointerEvent("click"), { dataset: { action: "undoLine", line } });
        do await wire.idle();
        while (document.querySelector("dialog"));
        await wire.idle();
        return key in actor._source.system.ledger ? undefined : line;
      },
      duplicate: () => {
        const originals = game.actors.filter(
          ({ name, system }) => ["Monica", "Ross"].includes(name) || system.summoner,
        );
        const tied = originals.filter(({ statuses, system }) => statuses.has("sustaining") || system.summoner);
        return on(copies().length < 5 && oneOf(tied.length > 0 ? tied : originals), (actor) =>
          actor.clone({ name: `Copy of ${actor.name}` }, { save: true, addSource: true }),
        );
      },
      async useCopy() {
        if (game.user.isGM && copies().length === 0) await STEPS.duplicate();
        const copy = oneOf(copies());
        if (!copy?.items.getName("Gun")) return copy && act(copy, "skill.perception");
        return oneOf([sustain, sustain, drop, () => pay(copy, 100), () => give(copy, stackOf(copy))])(copy);
      },
      advance: () => act(own(), "advance.skill", { trait: oneOf(["con", "stealth", "biotech", "outdoors"]) }),
      resolve: () =>
        on(oneOf(recent().filter((card) => isLive(card) && card.exchange.waitingFor.some(mine))), (card) =>
          card.resolve(),
        ),
      edge: () =>
        spendEdge(oneOf(led().filter(({ rolls }) => rolls.length > 0)), oneOf(["rerollDie", "rerollDie", "raiseDie"])),
      undo: () => on(oneOf(led()), (card) => card.undo()),
      retarget: () => {
        // With no new target, a dialog would ask for one.
        const button = oneOf(buttons("[data-card=retarget]").slice(-4));
        const card = button && game.messages.get(cardOf(button));
        if (!card) return undefined;
        const { actor, targets = [] } = card.system.declaration;
        const spare = tokens().filter((token) => ![actor, ...targets].some(({ uuid }) => uuid === token.actor.uuid));
        oneOf(spare)?.object.setTarget();
        button.click();
        return wire.idle().then(() => card.id);
      },
      waive: () => press("waive"),
      nextTurn: () =>
        on((game.user.isGM || game.combat?.combatant?.isOwner) && game.combat, (combat) => combat.nextTurn()),
      wound: (actor = own()) =>
        on(actor.system.monitors.physical.damage < 9 && actor, ({ system }) =>
          actor.update({ "system.monitors.physical.damage": system.monitors.physical.damage + 3 }),
        ),
      score: () =>
        on(oneOf(game.combat?.combatants.filter(({ isOwner }) => isOwner) ?? []), (combatant) =>
          combatant.update({ initiative: 20 + Math.floor(random() * 14) }),
        ),
      deleteActor: () =>
        on(oneOf(game.actors.filter(({ name, system }) => name.startsWith("Extra") || system.summoner)), (actor) => {
          note = { deletes: actor.uuid };
          return actor.delete();
        }),
      deleteItem: () =>
        on(oneOf(own().items.filter(({ name }) => ["Spare", "Ares Predator VI"].includes(name))), (item) => {
          note = { deletes: item.uuid };
          return item.delete();
        }),
      deleteMessage: () => on(oneOf(deletable().slice(-12)), (one) => one.delete()),
      async deleteSome() {
        const ids = deletable().flatMap(({ id }) => (random() < 0.3 ? [id] : []));
        await ChatMessage.deleteDocuments(ids);
        return ids.length;
      },
      async deleteAll() {
        const ids = game.messages.map(({ id }) => id);
        await ChatMessage.deleteDocuments([], { deleteAll: true });
        return ids.filter((id) => !game.messages.has(id)).length;
      },
    };

    async function take({ kind, seed }) {
      seedWith(seed);
      try {
        return { did: await STEPS[kind]() };
      } catch (error) {
        if (error.reasons) return { refused: error.message };
        // Foundry itself refuses a user who writes to what another has just deleted.
        const isByHand = /^(delete|undoLine|score)/.test(kind) && error.message.endsWith("does not exist!");
        return isByHand ? { refused: error.message, wasGone: true } : { error: error.stack };
      }
    }

    const repliesBy = (card) => wire.posted.filter((id) => game.messages.get(id)?.system.root === card).length;

    globalThis.hands = {
      /** Gives what became of each step, and those that a crash left untaken. */
      async take(steps, began) {
        since = began;
        const taken = [];
        for (const step of steps) {
          if (wire.sends < 0) break;
          note = undefined;
          const time = Date.now();
          const outcome = await Promise.race([take(step), wire.cut.then(() => ({ cut: true }))]);
          taken.push({ kind: step.kind, time, end: Date.now(), ...note, ...outcome });
        }
        return { taken, left: steps.slice(taken.length) };
      },
      /** Brings a button into view, unfolding Edge to find one. */
      find(seed) {
        seedWith(seed);
        if (random() < 0.4) oneOf(buttons(".edge[aria-expanded=false]").slice(-4))?.click();
        const kinds = "[data-card=resolve], [data-card=react], [data-card=undo], [data-card=waive]";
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

/** As the GM between scenes: heals everyone, gives them back what they began with, and may begin a fight. */
export function setScene(gm: Page, cast, isFight: boolean) {
  return gm.evaluate(
    async ([cast, isFight]) => {
      const ids = (documents) => documents.map(({ id }) => id);
      const { scene } = canvas;
      await Actor.deleteDocuments(ids(game.actors.filter(({ id }) => !cast.some(({ _id }) => _id === id))));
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
        const stacks = items.flatMap(({ _id, system: { quantity } }) =>
          quantity > 1 && actor.items.has(_id) ? [{ _id, system: { quantity } }] : [],
        );
        const { monitors, skills, nuyen, karma } = system;
        // Someone who stays Dazed would never spend Edge again.
        await actor.deleteEmbeddedDocuments(
          "ActiveEffect",
          ids(actor.effects.filter(({ statuses }) => statuses.has("dazed"))),
        );
        await Promise.all([
          actor.createEmbeddedDocuments("Item", lost, { keepId: true }),
          actor.deleteEmbeddedDocuments("Item", ids(bought)),
          actor.updateEmbeddedDocuments("Item", stacks),
          actor.update({ system: { monitors, skills, nuyen, karma, edge: { value: 4 } } }),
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

import { describe, expect, it, onTestFinished, vi } from "vitest";
import {
  act,
  createRunner,
  damageOf,
  joinAs,
  nuyen,
  play,
  post,
  refusalOf,
  script,
  settled,
  takeProblems,
  undo,
  useTable,
  wound,
} from "./table.ts";

useTable();

const cardsWithReceipt = (actor, tally) => play.readTally(actor, tally).receipts.map(({ card }) => card);

describe("committing a card", () => {
  it("changes the numbers, files a receipt for each, and leaves the outbox empty", async () => {
    const ada = await createRunner({ nuyen: 100 });
    const card = await post(ada, [ada, nuyen(-30)], [ada, wound(4)]);
    expect([ada.system.nuyen, damageOf(ada)]).toEqual([70, 4]);
    expect([cardsWithReceipt(ada, "nuyen"), cardsWithReceipt(ada, "monitors")]).toEqual([[card.id], [card.id]]);
    expect([play.outboxChanges(), play.holdsOn()]).toEqual([[], []]);
  });

  it("changes nothing the second time", async () => {
    const ada = await createRunner({ nuyen: 100 });
    const card = await post(ada, [ada, nuyen(-30)], [ada, { type: "status", status: "prone" }]);
    const once = ada.toObject();
    await play.applyRemainingChanges(card);
    expect(ada.toObject()).toEqual(once);
  });

  it("puts on Unconscious with the last box, and takes it off on undo", async () => {
    const ada = await createRunner();
    const card = await post(ada, [ada, wound(10)]);
    expect([...ada.statuses]).toEqual(["unconscious"]);
    await undo(card);
    expect([damageOf(ada), ada.statuses.size]).toEqual([0, 0]);
  });

  it("refuses a cost that cannot be paid, and posts nothing", async () => {
    const ada = await createRunner({ nuyen: 20 });
    const messages = game.messages.size;
    expect(await refusalOf(post(ada, [ada, nuyen(-30)]))).toBe("SR6.Spent.since");
    expect([ada.system.nuyen, game.messages.size]).toEqual([20, messages]);
  });
});

describe("a card that changes", () => {
  /** Ada punches Bo with 2 hits against none: 2 Stun plus 2 net hits, of which Bo resists none. */
  async function punch() {
    const ada = await createRunner({ edge: { value: 3 }, skills: { closeCombat: { rank: 1 } } });
    const bo = await createRunner({}, { name: "Bo" });
    script(5, 5, 1, 2, ...Array(6 + 3).fill(2));
    const card = await act(ada, "attack.unarmed", { targets: [bo] });
    await card.resolve();
    expect(bo.system.monitors.stun.damage).toBe(4);
    return { ada, bo, card };
  }

  it("applies only the difference after late Edge", async () => {
    const { ada, bo, card } = await punch();
    script(6);
    await card.spendEdge("rerollDie");
    expect([bo.system.monitors.stun.damage, ada.system.edge.value]).toEqual([5, 2]);
    expect(cardsWithReceipt(bo, "monitors")).toEqual([card.id]);
  });

  it("takes back what an edit no longer calls for", async () => {
    const { bo, card } = await punch();
    expect(bo.statuses.has("prone")).toBe(true);
    await play.editCardNumber(card, play.readCardState(card).report.rows[0].hits.field, 1);
    // Three boxes are no more than Bo's Body, so there is no knockdown.
    expect([bo.system.monitors.stun.damage, bo.statuses.has("prone")]).toEqual([3, false]);
  });

  it("takes back everything on undo, late Edge too, but not another card's damage", async () => {
    const { ada, bo, card } = await punch();
    script(6);
    await card.spendEdge("rerollDie");
    const other = await post(ada, [bo, { type: "damage", track: "stun", amount: 1 }]);
    await undo(card);
    expect([bo.system.monitors.stun.damage, bo.statuses.size, ada.system.edge.value]).toEqual([1, 0, 3]);
    expect(cardsWithReceipt(bo, "monitors")).toEqual([other.id]);
  });

  it("takes back only as much as it really changed", async () => {
    const ada = await createRunner({ monitors: { physical: { damage: 2 } } });
    const card = await post(ada, [ada, { type: "heal", track: "physical", amount: 5 }]);
    expect(damageOf(ada)).toBe(0);
    await undo(card);
    expect(damageOf(ada)).toBe(2);
  });
});

describe("work that loses a race", () => {
  it("is tried again, and not logged, if another client was quicker", async () => {
    const ada = await createRunner();
    const effect = { _id: foundry.utils.randomID(), name: "Twice" };
    const create = () => ada.createEmbeddedDocuments("ActiveEffect", [effect], { keepId: true });
    const work = vi.fn(async () => ada.effects.has(effect._id) || create());
    await Promise.all([create(), play.retryOnRace(work)]);
    expect([work.mock.calls.length, ada.effects.size]).toEqual([2, 1]);
    // Foundry shows the server's rejection itself.
    expect(takeProblems()).toEqual([expect.stringContaining("already exists")]);
  });

  it("reports any other error, even if the second try works", async () => {
    const bug = new TypeError("x is undefined");
    expect(await play.retryOnRace(vi.fn().mockRejectedValueOnce(bug).mockResolvedValue("done"))).toBe("done");
    expect(takeProblems()).toEqual([bug]);
  });
});

describe("a change to someone else's actor", () => {
  const balances = (...actors) => actors.map(({ id }) => game.actors.get(id).system.nuyen);

  it.each(["Player2", "Gamemaster"])("waits in the outbox until %s joins, even with the card deleted", async (user) => {
    onTestFinished(() => joinAs("Gamemaster"));
    const ada = await createRunner({ nuyen: 100 });
    const bo = await createRunner({ nuyen: 0 }, { name: "Bo", owner: "Player2" });
    await joinAs("Player1");
    const [own, other] = [ada, bo].map(({ id }) => game.actors.get(id));
    const card = await post(own, [own, nuyen(-30)], [other, nuyen(30)]);
    await card.delete();
    await settled();
    expect(balances(ada, bo)).toEqual([70, 0]);
    expect(play.outboxChanges(card.id)).toHaveLength(1);

    await joinAs(user);
    expect(balances(ada, bo)).toEqual([70, 30]);
    // Only the GM may clear another user's outbox.
    expect(play.outboxChanges(card.id)).toHaveLength(user === "Gamemaster" ? 0 : 1);
  });
});

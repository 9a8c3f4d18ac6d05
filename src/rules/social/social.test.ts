import { describe, expect, test } from "vitest";
import { clockAt, secondsUntil } from "../core/clock";
import { declareCard, fakeItem, fakeShopItem, keys, runner, weapon } from "../testing";
import { concealabilityOf, concealAction, concealmentThreshold } from "./concealment";
import { heatEffects } from "./heat";
import { contactActions } from "./legwork";
import { lowerHeatAction } from "./lower-heat";

const verdicts = ({ report }) => keys(report.verdicts.map(({ label }) => label));
const forTable = (id, targets, options = {}) => declareCard(runner(), `table.${id}`, { targets, ...options });

describe("noticing", () => {
  test.each([
    ["assaultCannon", 0],
    ["lightMachineGun", 0],
    ["launcher", 0],
    ["assaultRifle", 1],
    ["bow", 1],
    ["blade", 1],
    ["submachineGun", 2],
    ["club", 2],
    ["heavyPistol", 3],
    ["machinePistol", 3],
    ["taser", 3],
    ["lightPistol", 4],
    ["holdout", 5],
  ])("a %s has Concealability %d", (category, threshold) => {
    expect(concealabilityOf(category, false)).toBe(threshold);
  });

  test("6 5 3 2 spots a submachine gun", async () => {
    const { goods } = fakeShopItem({ concealability: concealabilityOf("submachineGun", false) });
    const card = await declareCard(runner(), concealAction(goods), { targets: [runner({ perception: 1 })] }).roll(
      "6 5 3 2",
    );
    expect(verdicts(card)).toEqual(["Verdict.asked.success"]);
  });

  test("a light pistol in a concealable holster is at 5, and at 6 with its wireless on", () => {
    const { goods } = fakeShopItem({ concealability: concealabilityOf("lightPistol", false) });
    const holster = { target: "concealability", value: 1, on: `item.${goods.id}` };
    const at = (inactive) =>
      concealmentThreshold(goods, runner({ modifiers: [holster, { ...holster, inactive }] }).character).total;
    expect([at("Offline"), at(undefined)]).toEqual([5, 6]);
  });

  test("Stealth of 6 6 5 4 1 is Hidden 3, which 2 hits miss and 3 spot, and an attack ends", async () => {
    const sneak = runner({ stealth: 2 });
    await declareCard(sneak, "social.hide").roll("6 6 5 4 1");
    expect(sneak.conditions).toMatchObject([{ status: "hidden", level: 3 }]);
    const look = async (hits) =>
      (await declareCard(runner({ perception: 2 }), "combat.observe", { targets: [sneak] }).roll(hits)).outcome.success;
    expect([await look(2), await look(3)]).toEqual([false, true]);
    await declareCard(sneak, weapon()).roll(0);
    expect(sneak.statuses).toEqual([]);
  });

  test.each([
    [[{ status: "hidden", level: 3 }], undefined, 4],
    [[], 2, 3],
    [[], undefined, null],
  ])("someone bland with %j, at a threshold of %s, is noticed at %s", (statuses, threshold, raised) => {
    const targets = [runner({ statuses, modifiers: [{ target: "noticeThreshold", value: 1 }] })];
    expect(declareCard(runner(), "combat.observe", { targets, threshold }).declaration.threshold).toBe(raised);
  });

  test("opposed, the net hits are the rating", async () => {
    const sneak = runner({ stealth: 2 });
    await declareCard(sneak, "social.hide", { against: 6 }).rolls(4, 1);
    expect(sneak.conditions).toMatchObject([{ status: "hidden", level: 3 }]);
  });
});

describe("legwork", () => {
  const [call, pay] = contactActions(fakeItem({ loyalty: 2 }, { connection: 4 }));
  const caller = () => runner({ charisma: 4, influence: 3, nuyen: 500 });
  const levels = ({ report }) => report.verdicts.map(({ label }) => label.data.level.data.level);

  test("a contact who knows level 5 gives 3 for nothing, and the rest for 200¥", async () => {
    const face = caller();
    const card = await declareCard(face, call).rolls(3, 5);
    expect([card.report.rows.map(({ rating }) => rating.total), levels(card)]).toEqual([
      [9, 8],
      [3, 5],
    ]);
    expect(card.report.sequels).toMatchObject([{ action: pay.id, options: { amount: 200 } }]);
    declareCard(face, pay, { amount: 200 });
    expect(face.counts.nuyen).toBe(300);
  });

  test("one who is willing but ignorant gives level 2 for nothing", async () => {
    const card = await declareCard(caller(), call).rolls(4, 2);
    expect([levels(card), card.report.sequels]).toEqual([[2], []]);
  });

  test.each([
    [0, "nothing"],
    [1, "public"],
    [3, "gossip"],
    [5, "insider"],
    [6, "secret"],
    [9, "rare"],
    [10, "guarded"],
  ])("asking around with %d hits: %s", async (hits, what) => {
    const card = await declareCard(runner({ influence: 8 }), "social.askAround").roll(hits);
    expect(card.report.verdicts[0].label.data.level.data.what.key).toBe(`SR6.Information.${what}`);
  });
});

describe("encounters", () => {
  const pools = async (id, options = {}) => {
    const face = runner({ influence: 4, con: 2, charisma: 5, logic: 7 });
    const mark = runner({ influence: 1, charisma: 2, intuition: 4, willpower: 6, logic: 5 });
    const card = await declareCard(face, `social.${id}`, { targets: [mark], ...options }).rolls(0, 0);
    return card.report.rows.map(({ rating }) => rating.total);
  };

  test.each([
    ["persuade", [9, 10], [11, 11]],
    ["deceive", [7, 10], [9, 11]],
    ["negotiate", [9, 3], [11, 6]],
    ["intimidate", [9, 8], [11, 11]],
  ])("to %s, plainly and with Logic", async (id, plain, formal) => {
    expect([await pools(id), await pools(id, { logic: true })]).toEqual([plain, formal]);
  });

  test.each([
    [10, false, [4, 3]],
    [10, true, [3, 4]],
    [9, false, [3, 3]],
    [9, true, [3, 3]],
    [-10, false, [3, 4]],
    [-10, true, [4, 3]],
  ])("Reputation %d, among hardened criminals: %s", async (reputation, hardened, points) => {
    for (const runnerSpeaks of [true, false]) {
      const [known, other] = [runner({ reputation }), runner()];
      const [speaker, listener] = runnerSpeaks ? [known, other] : [other, known];
      await declareCard(speaker, "social.persuade", { targets: [listener], hardened }).roll(0);
      expect([known.counts.edge, other.counts.edge]).toEqual(points);
    }
  });

  test("a Big Speech with Charisma 5 and Influence 4, and 5 hits at first, rolls 13 dice for 4 Edge", async () => {
    const face = runner({ charisma: 5, influence: 4, points: 4 });
    const card = await declareCard(face, "skill.influence", { boost: "bigSpeech" }).rolls(5, 0);
    expect([card.outcome.pool, face.counts.edge]).toEqual([13, 0]);
  });

  test("Bring the Drama costs 2, rides only on Con, and earns 200¥ from a short con", async () => {
    const face = runner({ con: 2 });
    await declareCard(face, "social.deceive", { boost: "bringTheDrama" }).roll(1);
    expect(face.counts).toMatchObject({ edge: 1, nuyen: 200 });
    await expect(declareCard(runner(), "skill.influence", { boost: "bringTheDrama" }).roll(1)).rejects.toThrow(
      "Invalid.notBefore",
    );
    const long = await declareCard(runner({ con: 2 }), "skill.con", { boost: "longCon" }).roll(1);
    expect(keys(long.report.notes)).toEqual(["Note.longCon"]);
  });
});

describe("Heat", () => {
  const fake = (rating) => fakeItem({}, { rating, real: false, burned: false, licenses: [] });

  test.each([
    [["violence", "murder"], [4, 3], 1],
    [["violence", "murder"], [3, 3], 0],
    [["violence", "murder", "media", "greatDragon"], [5, 5], 2],
    [["violence", "murder", "media", "greatDragon"], [5, 4], 1],
  ])("%o with dice %o: +%d for everyone", (reasons, drawn, rise) => {
    const team = [runner(), runner({ heat: 2 })];
    forTable("heat", team, { reasons, drawn });
    expect(team.map(({ counts }) => counts.heat)).toEqual([rise, 2 + rise]);
  });

  test("at −4 there is no roll, and each gains Reputation", () => {
    const sam = runner({ reputation: -1 });
    const card = forTable("heat", [sam], {
      reasons: ["unnoticed", "hushed", "bribes", "friend", "goodwill", "violence"],
    });
    expect([card.declaration.drawn, sam.counts.heat, sam.counts.reputation]).toEqual([undefined, 0, 0]);
  });

  test.each([
    [[11, 0], 1],
    [[10, 0], 0],
    [[-6, 5], -1],
    [[-6, 6], 0],
    [[-11, 0], 0],
  ])("Reputations of %o modify the roll by %d", (reputations, modifier) => {
    const team = reputations.map((reputation) => runner({ reputation }));
    expect(forTable("heat", team).declaration.facts.modifier).toBe(modifier);
  });

  test("a faction's Heat rises alone", () => {
    const lonestar = fakeItem({ heat: 3 }, { name: "Lone Star" });
    const sam = runner({ factions: [lonestar] });
    forTable("heat", [sam], { faction: "lone star", drawn: [6, 6] });
    expect([lonestar.counts.heat, sam.counts.heat]).toEqual([4, 0]);
    forTable("heat", [sam], { faction: "Yakuza", drawn: [6, 6] });
    expect([sam.marks, sam.counts.heat]).toEqual([[{ type: "gain", name: "Yakuza" }], 0]);
  });

  test.each([
    [8, 0],
    [9, 1],
    [10, 0],
  ])("from %d, a rise of 1 burns %d of the team's SINs, the lowest", (heat, burned) => {
    const [good, poor] = [fake(4), fake(2)];
    forTable("heat", [runner({ heat, sins: [good] }), runner({ sins: [poor] })], { drawn: [5, 5] });
    expect([good.marks, poor.marks.filter(({ path }) => path === "burned").length]).toEqual([[], burned]);
  });

  test.each([
    [3, []],
    [4, ["soon"]],
    [7, ["sooner"]],
    [11, ["sooner", "officers"]],
    [14, ["sooner", "officers", "wanted"]],
    [17, ["sooner", "officers", "wanted", "elite"]],
  ])("its effects at %d", (heat, effects) => {
    expect(keys(heatEffects(heat))).toEqual(effects.map((id) => `HeatEffect.${id}`));
  });

  test.each([
    [{ way: "bribe", points: 2 }, { heat: 3, nuyen: 500 }, 2],
    [{ way: "workContact" }, { heat: 3, nuyen: 2500 }, 1],
    [{ way: "lieLow", points: 3 }, { heat: 2 }, 2],
    [{ way: "fallGuy" }, { heat: 2 }, 2],
    [{ way: "fallGuy", points: 9 }, { heat: 0 }, 2],
  ])("Heat 5 is lowered by %o", (options, counts, loyalty) => {
    const cop = fakeItem({ loyalty: 2 }, { connection: 3, police: true });
    const sam = runner({ heat: 5, nuyen: 2500, contacts: [cop] });
    declareCard(sam, lowerHeatAction(sam.assets), options);
    expect([sam.counts, cop.counts.loyalty]).toMatchObject([counts, loyalty]);
  });

  test.each([
    [{ way: "bribe" }, "Refusal.nuyen"],
    [{ way: "workContact" }, "Refusal.police"],
    [{ way: "lieLow", points: 4 }, "Refusal.lieLow"],
  ])("%o can be refused", (options, refusal) => {
    const sam = runner({ heat: 5, contacts: [fakeItem({ loyalty: 2 }, { connection: 2, police: true })] });
    expect([declareCard(sam, lowerHeatAction(sam.assets), options).refusals, sam.counts.heat]).toEqual([[refusal], 5]);
  });
});

describe("the GM's table", () => {
  test("one request has everyone's answer, with its odds", async () => {
    const card = forTable("request", [runner({ perception: 1, intuition: 1 }), runner({ perception: 3 })], {
      test: "skill.perception",
      threshold: 2,
    });
    expect(card.answer().odds().success).toBeCloseTo(1 / 9);
    await card.rolls(1, 3);
    expect(card.report.verdicts.map(({ tone, label }) => [tone, label.data.count])).toEqual([
      ["failure", -1],
      ["success", 1],
    ]);
    expect(() => forTable("request", [runner()], { test: "test.luck" })).toThrow("Invalid.action");
  });

  test("any two traits can be asked for", () => {
    expect(forTable("request", [runner({ body: 5 })], { test: "test.body+willpower" }).answer().rating.total).toBe(8);
  });

  test("an award goes to each, and Reputation can fall below 0 and come back", () => {
    const team = [runner(), runner({ nuyen: 50 })];
    forTable("award", team, { karma: 6, amount: 8000 });
    const card = forTable("reputation", team, { reasons: ["massacre", "defused"] });
    expect(team.map(({ counts }) => [counts.karma, counts.nuyen, counts.reputation])).toEqual([
      [6, 8000, -2],
      [6, 8050, -2],
    ]);
    card.undo();
    expect(team[0].counts.reputation).toBe(0);
  });

  test.each([
    ["startEvening", [4, 4]],
    ["endScene", [4, 1]],
    ["grantEdge", [7, 2]],
  ])("%s, for Edge 4 with 6 points and with 1", (id, points) => {
    const team = [6, 1].map((points) => runner({ edge: 4, points }));
    forTable(id, team);
    expect(team.map(({ counts }) => counts.edge)).toEqual(points);
  });

  test("rest rolls each hour until the Stun is gone, and for Physical only after a day", async () => {
    const sam = runner({ stun: 4, physical: 3 });
    const night = await forTable("rest", [sam, runner()], { quantity: 8 }).rolls(1, 0, 5);
    expect([night.due, sam.counts.stun, sam.counts.physical]).toEqual([[], 0, 3]);
    const day = await forTable("rest", [sam], { way: "day", quantity: 1 }).roll(2);
    expect([day.due, sam.counts.physical]).toEqual([[], 1]);
  });

  test("a quick healer rolls twice as often", async () => {
    const sam = runner({ stun: 9, modifiers: [{ target: "quickHealing", value: 1 }] });
    const card = await forTable("rest", [sam], { quantity: 1 }).rolls(2, 2);
    expect([card.due, sam.counts.stun]).toEqual([[], 5]);
  });

  test("dawn is at 6 and dusk at 18", () => {
    const hour = 3600;
    expect([0, 6 * hour, 20 * hour].map((now) => secondsUntil("dawn", now) / hour)).toEqual([6, 24, 10]);
    expect(clockAt(25.5 * hour + secondsUntil("dusk", 25.5 * hour))).toEqual({ day: 2, hour: 18, minute: 0 });
  });
});

test("the GM can set the price of a contact's answer, or make it free", async () => {
  const [call] = contactActions(fakeItem({ loyalty: 2 }, { connection: 4 }));
  const card = await declareCard(runner({ influence: 3 }), call).rolls(2, 5);
  expect(card.figure("harm.price").total).toBe(300);
  await card.edit("harm.price", 2500);
  expect([card.report.verdicts[1].label.data.price, card.report.sequels[0].options.amount]).toEqual([2500, 2500]);
  await card.edit("harm.price", 0);
  expect([card.report.verdicts[1].label.data.price, card.report.sequels]).toEqual([0, []]);
});

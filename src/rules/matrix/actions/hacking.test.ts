import { describe, expect, test } from "vitest";
import { noteData } from "../../magic/testing";
import { RULE_VARIANT_CHOICES } from "../../settings/rule-variants";
import { declareCard as declare } from "../../testing";
import { blindnessFrom } from "../network";
import {
  allMatrixVariants,
  citizen,
  commlink,
  decker,
  fileIcon,
  host,
  icon,
  online,
  poolOn,
  program,
  storedValues,
  technomancer,
} from "../testing";

const HOUR = 3600;
const overclock = () => program({ target: "dice", value: 2, on: "matrix" });
const holding = (target, access, given = {}) => decker({ links: [[target, { access }]], ...given });
const endRound = (...targets) => declare(online(), "table.matrixRound", { targets });
const against = (card) => card.outcome.targets[0].pool;
const ratings = (card) => ["attackRating", "defenseRating"].map((field) => card.figure(`${field}.target0`).total);

describe.each(RULE_VARIANT_CHOICES)("by the %s", (reading) => {
  const act = (who, what, options) =>
    declare(who, `matrix.${what}`, { readings: allMatrixVariants(reading), ...options });

  test("Rachel, 13 against 4, gains 1 Edge and forces User on Joey, who is alerted; undo takes it back", async () => {
    const [rachel, joey] = [decker({ matrix: { silent: true } }), citizen()];
    const defense = { summary: "6 5 4 3 2 1", book: "6 5 4 3" }[reading];
    const card = await act(rachel, "bruteForce", { targets: [joey] }).rolls("6 6 5 5 4 4 3 3 2 2 1 1", defense);
    const state = () => [
      rachel.counts.edge,
      rachel.linkTo(joey).access,
      joey.linkTo(rachel).sight,
      rachel.counts.overwatch,
    ];
    expect([ratings(card), card.outcome.netHits, state()]).toEqual([[13, 4], 2, [4, "user", "found", 2]]);
    card.undo();
    expect(state()).toEqual([3, "outsider", "", 0]);
  });

  test("straight to Admin, Joey rolls 6 dice at 13 against 8, still for 1 Edge", async () => {
    const [rachel, joey] = [decker(), citizen()];
    const card = await act(rachel, "bruteForce", { targets: [joey], way: "admin" }).rolls(4, 2);
    expect([against(card), ratings(card), rachel.counts.edge, rachel.linkTo(joey).access]).toEqual([
      6,
      [13, 8],
      4,
      "admin",
    ]);
  });

  test("Overwatch 2, three rounds as User, and a Data Spike with Overclock against 3 hits make 9", async () => {
    const joey = citizen();
    const rachel = holding(joey, "user", { overwatch: 2, programs: [overclock()] });
    for (let round = 0; round < 3; round++) endRound(rachel);
    await act(rachel, "dataSpike", { targets: [joey], inCombat: true }).rolls(0, 3);
    expect(rachel.counts.overwatch).toBe(9);
  });

  test("at 37, a round as forced Admin brings convergence; after Backdoor Entry it stays 37", () => {
    const joey = citizen();
    const [forced, sly] = ["forced", "backdoor"].map((origin) =>
      decker({ overwatch: 37, links: [[joey, { access: "admin", origin }]] }),
    );
    const card = endRound(forced, sly);
    const state = (one) => [one.counts.overwatch, one.icons[0].counts.matrixDamage, one.linkTo(joey).access];
    expect([state(forced), state(sly), noteData(card, "Matrix.located")]).toEqual([
      [0, 10, "outsider"],
      [37, 0, "admin"],
      { name: "Rachel" },
    ]);
    card.undo();
    expect(state(forced)).toEqual([37, 0, "admin"]);
  });

  test.each([
    [false, 6, 8],
    [true, 1, 32],
    [true, 9, 1],
  ])("Hash Check with the hash %s and %i hits leaves %i files", async (hash, hits, count) => {
    const site = host(4);
    const card = await act(holding(site, "user"), "hashCheck", { targets: [site], hash }).rolls(hits);
    expect(noteData(card, "Matrix.narrowed")).toEqual({ count });
  });
});

const act = (who, what, options) => declare(who, `matrix.${what}`, options);

describe("Overwatch", () => {
  test("is the GM's to see, with a warning from 35", async () => {
    const moved = async (overwatch) => {
      const card = await act(decker({ overwatch }), "dataSpike", { targets: [citizen()] }).rolls(0, 2);
      const { secret, label } = card.report.consequences.find(({ change }) => change.count === "overwatch");
      return [secret, label.key];
    };
    expect([await moved(32), await moved(33)]).toEqual([
      [true, "SR6.Matrix.overwatchMoved"],
      [true, "SR6.Matrix.overwatchNear"],
    ]);
  });

  test("outside a fight counts held access before each Major action, and for a legal one nothing more", async () => {
    const [joey, site] = [citizen({ icons: [icon()] }), host(2)];
    const rachel = decker({
      links: [
        [joey, { access: "user" }],
        [site, { access: "admin" }],
      ],
    });
    await act(rachel, "controlDevice", { targets: [joey] }).rolls(3, 2);
    act(rachel, "sendMessage");
    expect(rachel.counts.overwatch).toBe(1 + 3);
  });

  test("is not moved under the radar, and is told by Check OS at 4 hits", async () => {
    const rachel = decker({ overwatch: 5 });
    await act(rachel, "dataSpike", { targets: [citizen()], boost: "underTheRadar" }).rolls(0, 3);
    const told = async (hits) => noteData(await act(rachel, "checkOS").rolls(hits), "Matrix.overwatchIs")?.total;
    expect([await told(3), await told(4), rachel.counts.edge]).toEqual([undefined, 5, 3 + 1 - 3]);
  });

  test("at 40 fills a technomancer's Stun monitor", async () => {
    const living = technomancer({ overwatch: 39 });
    await act(living, "dataSpike", { targets: [citizen()] }).rolls(0, 1);
    expect([living.counts.stun, living.counts.overwatch]).toEqual([10, 0]);
  });

  test("goes with a reboot, as do hacked access, backdoors and the Edge that the Matrix gave", async () => {
    const [joey, friend] = [citizen(), citizen()];
    const rachel = decker({ links: [[friend, { access: "user", origin: "granted" }]] });
    await act(rachel, "probe", { targets: [joey] }).rolls(3, 1);
    await act(rachel, "bruteForce", { targets: [joey] }).rolls(3, 1);
    expect([rachel.counts.edge, rachel.counts.overwatch]).toEqual([5, 2]);
    act(rachel, "rebootDevice");
    expect([rachel.counts.edge, rachel.counts.overwatch, rachel.linkTo(friend).access]).toEqual([3, 0, "user"]);
    expect(rachel.linkTo(joey)).toMatchObject({ access: "outsider", backdoor: null });
  });
});

describe("a backdoor", () => {
  test("adds up Probe's net hits unnoticed, lends them to Backdoor Entry, and lasts 10 hours less the rating", async () => {
    const [rachel, site] = [decker(), host(4)];
    const targets = [site];
    expect(act(rachel, "backdoorEntry", { targets }).refusals).toEqual(["Cannot.noBackdoor"]);
    expect(against(await act(rachel, "probe", { targets }).rolls(4, 2))).toBe(14);
    await act(rachel, "probe", { targets }).rolls(3, 2);
    expect(act(rachel, "backdoorEntry", { targets, now: 6 * HOUR }).refusals).toEqual(["Cannot.noBackdoor"]);
    const card = act(rachel, "backdoorEntry", { targets, now: 6 * HOUR - 1 });
    expect(poolOn(card)).toBe(11 + 3);
    await card.rolls(3, 1);
    expect([rachel.linkTo(site), site.network().host.alerted]).toMatchObject([
      { access: "admin", origin: "backdoor" },
      false,
    ]);
  });

  test("costs a die for each roll so far, until a reboot or its hours have passed", async () => {
    const [rachel, targets] = [decker(), [host(4)]];
    await act(rachel, "probe", { targets }).rolls(1, 2);
    const pool = (now) => poolOn(act(rachel, "probe", { targets, now }));
    expect([pool(0), pool(6 * HOUR)]).toEqual([10, 11]);
    act(rachel, "rebootDevice");
    expect(pool(0)).toBe(11);
  });

  test("is lost, with no alarm, by a failed entry", async () => {
    const site = host(4);
    const rachel = decker({ links: [[site, { backdoor: 2, until: HOUR }]] });
    await act(rachel, "backdoorEntry", { targets: [site] }).rolls(1, 3);
    expect([rachel.linkTo(site).backdoor, site.network().host.alerted]).toEqual([null, false]);
  });
});

describe("a host", () => {
  test("of rating 4 opposes with Firewall 7, and with the best Willpower of its spiders", async () => {
    const spiders = [2, 5].map((willpower) => citizen({ willpower }));
    const pool = async (site) => against(await act(decker(), "bruteForce", { targets: [site] }).rolls(1, 1));
    expect([await pool(host(4)), await pool(host(4, { spiders }))]).toEqual([7, 12]);
  });

  test("is entered with the access that it sets, has no noise, and keeps its inner host out of sight until then", () => {
    const outer = host(3);
    const inner = host(5, { master: outer, entry: "outsider" });
    expect(act(decker(), "enterHost", { targets: [outer] }).refusals).toEqual(["Cannot.access"]);
    const rachel = holding(outer, "user", { network: { noise: 2 } });
    expect(act(rachel, "enterHost", { targets: [inner] }).refusals).toEqual(["Cannot.unseen"]);
    act(rachel, "enterHost", { targets: [outer] });
    expect(poolOn(act(rachel, "bruteForce", { targets: [inner] }))).toBe(12);
    act(rachel, "enterHost", { targets: [inner] });
    expect(rachel.network().inside).toBe(inner.uuid);
    act(rachel, "exitHost");
    expect(rachel.network().inside).toBe(outer.uuid);
  });

  test("shows an outsider none of its devices, however well they look", async () => {
    const lock = icon();
    const [rachel, site] = [decker(), host(3, { icons: [lock] })];
    const spoof = () => act(rachel, "spoofCommand", { targets: [site], icon: lock.id }).refusals;
    expect(spoof).toThrow("Invalid.value");
    await act(rachel, "matrixPerception", { targets: [site] }).rolls(5, 1);
    expect(spoof).toThrow("Invalid.value");
  });

  test("has no monitor", () => {
    expect(act(decker(), "dataSpike", { targets: [host(3)] }).refusals).toEqual(["Cannot.noMonitor"]);
  });
});

describe("with User access to a personal network", () => {
  const control = async (device, options) => {
    const joey = citizen({ icons: [device] });
    const card = act(holding(joey, "user"), "controlDevice", { targets: [joey], icon: device.id, ...options });
    if (card.refusals.length === 0) await card.rolls(3, 1);
    return { joey, card };
  };

  test("a gun's clip is ejected", async () => {
    const gun = icon({ kind: "gun", loaded: 15 });
    await control(gun);
    expect(gun.counts.ammo).toBe(0);
  });

  test("cybereyes go dark until they are switched on again", async () => {
    const eyes = icon({ kind: "eyes" });
    const { joey } = await control(eyes);
    expect(blindnessFrom([eyes.icon])).toEqual([{ status: "blinded", level: 3 }]);
    act(joey, "switchOn");
    expect(blindnessFrom([eyes.icon])).toEqual([]);
  });

  test("a grenade is triggered, for its carrier to set off", async () => {
    const grenade = icon({ kind: "grenade" });
    const { card } = await control(grenade);
    expect(grenade.icon.state).toBe("triggered");
    expect(card.report.sequels).toMatchObject([{ action: `item.${grenade.id}.detonate`, party: "target0" }]);
  });

  test("a grenade on a card of format 1 has its carrier at Ground Zero", async () => {
    const grenade = icon({ kind: "grenade", blast: { value: 8, track: "stun", radius: 15 } });
    const { joey, card } = await control(grenade);
    await card.rolls(1);
    expect([joey.counts.stun, grenade.counts.quantity]).toEqual([7, 0]);
  });

  test("shutting a device down takes Admin", async () => {
    expect((await control(icon(), { way: "shutDown" })).card.refusals).toEqual(["Cannot.access"]);
  });
});

test("a commlink slaves as many devices as its Data Processing, and the rest defend alone", async () => {
  const guns = [1, 2, 3].map(() => icon({ kind: "gun" }));
  const joey = online({ icons: [commlink(2, 1), ...guns] });
  const pool = async ({ id }) =>
    against(await act(decker(), "spoofCommand", { targets: [joey], icon: id }).rolls(1, 0));
  expect([await pool(guns[1]), await pool(guns[2])]).toEqual([3, 0]);
});

test("a network that has joined another is opened with it, and defends with its attributes", async () => {
  const guard = decker({ willpower: 5 });
  const [rachel, joey] = [decker(), citizen({ network: { master: guard } })];
  const card = await act(rachel, "bruteForce", { targets: [joey] }).rolls(3, 1);
  expect([against(card), rachel.linkTo(guard).access]).toEqual([10, "user"]);
});

describe("what runs silent", () => {
  test.each([
    [3, "found", []],
    [4, "", ["Cannot.unseen"]],
  ])("with %i hits against 3 is %j", async (hits, sight, refusals) => {
    const [rachel, joey] = [decker(), citizen({ willpower: 5, matrix: { silent: true } })];
    await act(rachel, "matrixPerception", { hiddenTargets: [joey] }).rolls(3, hits);
    expect([rachel.linkTo(joey).sight, act(rachel, "dataSpike", { targets: [joey] }).refusals]).toEqual([
      sight,
      refusals,
    ]);
  });

  test("or has hidden must be found again, but not by one who is inside", async () => {
    const [rachel, rival] = [decker(), decker()];
    await act(rachel, "hide", { targets: [rival] }).rolls(3, 1);
    expect(act(rival, "dataSpike", { targets: [rachel] }).refusals).toEqual(["Cannot.unseen"]);
    expect(act(rachel, "hide", { targets: [holding(rachel, "user")] }).refusals).toEqual(["Cannot.insider"]);
  });
});

describe("a file", () => {
  const within = (one, access = "user") => {
    const site = host(3, { icons: [one] });
    const rachel = holding(site, access, { willpower: 4 });
    return [rachel, (id, options) => act(rachel, id, { targets: [site], icon: one.id, ...options })];
  };

  test("of Encryption 3 is cracked against 6 dice, and only then copied", async () => {
    const [rachel, take] = within(fileIcon({ encryption: 3 }));
    expect(take("editFile", { way: "copy" }).refusals).toEqual(["Cannot.encrypted"]);
    expect(against(await take("crackFile").rolls(3, 1))).toBe(6);
    expect(against(await take("editFile", { way: "copy" }).rolls(3, 1))).toBe(6 + 4);
    expect(rachel.marks.filter(({ type }) => type === "gain")).toHaveLength(1);
  });

  test("with a rating 3 bomb deals 6, resisted with Willpower, to one who touches it without the passcode", async () => {
    const bombed = fileIcon({ bomb: 3 });
    const [rachel, take] = within(bombed);
    await take("editFile", { passcode: true }).rolls(3, 1);
    await take("editFile").rolls(3, 1, "5 5 3 3");
    expect([rachel.icons[0].counts.matrixDamage, storedValues(bombed).bomb]).toEqual([4, 0]);
  });

  test.each([
    [3, 0],
    [2, 6],
  ])("whose bomb is disarmed with %i hits against 2 deals %i", async (hits, boxes) => {
    const [rachel, take] = within(fileIcon({ bomb: 3 }));
    await take("disarmDataBomb").rolls(hits, 2, ...(boxes ? [0] : []));
    expect(rachel.icons[0].counts.matrixDamage).toBe(boxes);
  });

  test("that has a bomb says nothing of it to one who would set another, until it goes off", async () => {
    const [rachel, take] = within(fileIcon({ bomb: 2 }), "admin");
    await take("setDataBomb").rolls(4, 1, 0);
    expect(rachel.icons[0].counts.matrixDamage).toBe(4);
  });

  test("takes a bomb of up to the net hits, and an Encryption of the hits", async () => {
    const plain = fileIcon();
    const [, take] = within(plain, "admin");
    await take("encryptFile").rolls(4);
    await take("setDataBomb", { rating: 5 }).rolls(4, 1);
    expect(plain.icon).toMatchObject({ encryption: 4, bomb: 3 });
  });
});

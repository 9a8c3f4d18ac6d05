import { describe, expect, test } from "vitest";
import { reloadAction } from "../combat/ammunition";
import { medicineActions } from "../combat/healing/medicine";
import { Refusal } from "../core/text";
import { doseAction } from "../damage/affliction";
import { surgeryAction } from "../gear/implants";
import { giveItemAction } from "../gear/selling";
import { critterPowerAction } from "../magic/powers";
import { castSpellAction } from "../magic/spells/casting";
import { boxes, magician, spell, SPELLS, spirit } from "../magic/testing";
import { decker, form, host, ic, online, sprite } from "../matrix/testing";
import { actionsForRuleset, RULESETS } from "../rulesets";
import {
  declareCard,
  fakeShopItem,
  grenade,
  keys,
  npc,
  pointAt,
  runner,
  scene,
  stock,
  substance,
  weapon,
} from "../testing";
import { recordOf } from "../util/lists";
import { AMERICAR, motorist, ROTO_DRONE, vehicle } from "../vehicles/testing";
import { isOfferedAsTarget, whyCannotTarget } from "./roles";

const mage = (given) => online({ talent: "magician", magic: 5, ...given });

/** Every type of actor, and every state that changes what it is. */
const ACTORS = {
  person: mage,
  grunt: (given) => online(given, npc),
  critter: (given) => online({ kind: "critter", ...given }, npc),
  perceiving: (given) => mage({ statuses: ["perceiving"], ...given }),
  projecting: (given) => mage({ statuses: ["projecting"], ...given }),
  dead: (given) => mage({ physical: 16, ...given }),
  markedDead: (given) => mage({ statuses: ["dead"], ...given }),
  materialized: (given) => online(given, (own) => spirit(4, own)),
  astralSpirit: (given) => online({ statuses: ["dematerialized"], ...given }, (own) => spirit(4, own)),
  car: (given) => vehicle(AMERICAR, given),
  drone: (given) => vehicle(ROTO_DRONE, given),
  stash: (given) => online({ finish: (character) => ({ ...character, stash: true }), ...given }),
  sprite: (given) => sprite(4, given),
  host: (given) => host(4, given),
  ic: () => ic(4, "damage", ["intuition", "firewall"]),
};

const flesh = ["person", "grunt", "critter", "perceiving"];
const corpses = ["dead", "markedDead"];
const machines = ["car", "drone"];
const constructs = ["sprite", "host", "ic"];
const spirits = ["materialized", "astralSpirit"];
const astral = ["projecting", "astralSpirit"];
const bodies = [...flesh, "materialized"];
const minds = [...bodies, ...astral];
const fighters = [...bodies, ...machines];
const solid = [...fighters, ...corpses, "stash"];
const rollers = [...minds, ...machines, ...constructs];
const anyone = Object.keys(ACTORS);
const but = (...left) => anyone.filter((kind) => !left.includes(kind));
/** A projecting magician's body lies somewhere, with all that they carry. */
const patients = [...flesh, "projecting"];
const held = [...bodies, "projecting"];
const icons = but(...spirits);
const hackers = [...flesh, ...constructs];
const watchers = [...minds, ...machines];
const nobody = null;
/** The targets oppose it with the same test. */
const alike = "alike";

const aimed = (kind) => ({ ...kind, range: "sight" });
const gun = weapon();
const ITEMS = {
  gun,
  reload: reloadAction(gun.stats, null),
  grenade: grenade(),
  toxin: doseAction(stock(1), substance()),
  medkit: medicineActions("medkit", stock(1), 3)[0],
  stimPatch: medicineActions("stimPatch", stock(1), 3)[0],
  manabolt: castSpellAction(SPELLS.manabolt),
  lightning: castSpellAction(SPELLS.lightning),
  heal: castSpellAction(SPELLS.heal),
  increase: castSpellAction(SPELLS.increase),
  shape: castSpellAction(SPELLS.shape),
  armor: castSpellAction(SPELLS.armor),
  mindProbe: castSpellAction(aimed(SPELLS.detectLife)),
  confusion: critterPowerAction(spell("Confusion", { mana: true, resistedBy: ["willpower", "logic"] }), null, "major"),
  accident: critterPowerAction(spell("Accident", { mana: false }), null, "major"),
  paralysis: critterPowerAction(spell("Paralyzing Touch", { mana: false, living: true }), null, "major"),
  form: form({}),
  give: giveItemAction(fakeShopItem().goods),
  surgery: surgeryAction(fakeShopItem({ implant: { essence: 1, installed: false } }).goods),
};

/** For the actions that match: who can take them, and whom a person can do them to. The first row that matches counts. */
const TABLE = [
  [/^gun$/, fighters, solid],
  [/^attack\.unarmed$/, bodies, solid],
  [/^grenade$/, bodies, fighters],
  [/^reload$/, [...fighters, "stash"], nobody],
  [/^combat\.grapple$/, bodies, bodies],
  [/^(combat\.(restrain|crush|tackle|breakFree)|toxin)$/, bodies, held],
  [/^combat\.(move|fullDefense)$/, minds, nobody],
  [/^combat\.takeAim$/, fighters, nobody],
  [/^combat\.observe$/, [...minds, ...machines], but(...constructs)],
  [/^combat\./, bodies, nobody],
  [/^(heal\.(firstAid|medkit|traumaPatch)|medkit|stimPatch)$/, bodies, patients],
  [/^(heal\.\w+Rest|edge\.heal\w+|magic\.regenerate)$/, minds, nobody],

  [/^(manabolt|confusion)$/, minds, bodies],
  [/^heal$/, bodies, held],
  [/^(increase|mindProbe|paralysis)$/, bodies, bodies],
  [/^shape$/, bodies, [...machines, ...corpses, "stash"]],
  [/^(lightning|armor|accident)$/, bodies, solid],
  [/^magic\.strike$/, ["perceiving", "materialized", ...astral], ["perceiving", "materialized", ...astral]],
  [/^magic\.assense$/, minds, [...minds, ...corpses]],
  [/^magic\.banish$/, minds, ["materialized"]],
  [/^(magic\.(command|dismiss)|edge\.pass)$/, minds, spirits],
  [/^magic\.boostDefense$/, minds, minds],
  [/^magic\.dispel$/, minds, but(...constructs)],
  [/^magic\.(disjoin|disenchant)$/, bodies, but(...constructs)],
  [/^magic\.(lodge|artifice|gather)$/, bodies, nobody],
  [/^magic\.escape$/, fighters, minds],
  [/^magic\.drop$/, anyone, nobody],
  [/^magic\./, minds, nobody],

  [/^matrix\.(task|register|dismiss)$/, flesh, ["sprite"]],
  [/^matrix\.decompile$/, hackers, ["sprite"]],
  [/^matrix\.(compile|submerge|repair)$/, flesh, nobody],
  [/^matrix\.(launch|standDown)$/, constructs, nobody],
  [/^matrix\.switchOn$/, [...hackers, ...machines, ...corpses, "stash"], nobody],
  [/^matrix\.(exitHost|fullMatrixDefense|jamSignals|jackOut|matrixSearch|checkOS|reconfigure)$/, hackers, nobody],
  [/^matrix\.(switchInterfaceMode|runSilent|sendMessage)$/, hackers, nobody],
  [/^(matrix\.|form$)/, hackers, icons],

  [/^vehicle\.board$/, bodies, machines],
  [/^vehicle\.alight$/, anyone, machines],
  [/^vehicle\.command$/, hackers, machines],
  [/^vehicle\.repair$/, flesh, machines],
  [/^vehicle\.(outdrive|chase|push)$/, machines, machines],
  [/^vehicle\.ram$/, machines, solid],
  [/^vehicle\.(stealth|perception)$/, machines, watchers],
  [/^vehicle\.electronicWarfare$/, machines, [...fighters, ...constructs]],
  [/^vehicle\.comprehend$/, machines, rollers],
  [/^social\.hide$/, fighters, watchers],
  [/^vehicle\./, machines, nobody],

  [/^skill\.(astral|conjuring|influence|sorcery)$/, minds, alike],
  [/^skill\.con$/, [...minds, ...constructs], alike],
  [/^(skill\.(perception|stealth)|social\.seeThrough)$/, [...minds, ...machines], alike],
  [/^skill\.(electronics|engineering|tasking)$/, [...bodies, ...constructs], alike],
  [/^skill\.cracking$/, [...fighters, ...constructs], alike],
  [/^skill\.piloting$/, fighters, alike],
  [/^(skill\.|test\.(liftCarry|toxinResistance)$)/, bodies, alike],
  [/^test\.(composure|memory)$/, minds, alike],
  [/^test\.defense$/, [...minds, ...machines], alike],
  [/^test\.surprise$/, rollers, rollers],
  [/^test\.damageResistance$/, but(...constructs), alike],
  [/^test\.pool$/, anyone, rollers],
  [/^social\.askAround$/, minds, nobody],
  [/^(social\.|test\.judgeIntentions$)/, minds, minds],

  [/^advance\./, minds, nobody],
  [/^surgery$/, [...flesh, ...corpses], nobody],
  [/^give$/, anyone, but("astralSpirit")],
  [/^money\.give$/, anyone, [...solid, "projecting"]],
  [/^(money\.|edge\.(refresh|trim)$)/, anyone, nobody],
  [/^edge\.notDeadYet$/, [...flesh, ...corpses], nobody],
  [/^edge\.(giveEdge|negateEdge)$/, rollers, rollers],
  [/^(edge|reserves)\./, rollers, nobody],
  [/^table\.rest$/, anyone, minds],
  [/^table\.request$/, anyone, rollers],
  [/^table\.award$/, anyone, [...minds, "stash"]],
  [/^table\.(rent|heat|reputation)$/, anyone, patients],
  [/^table\./, anyone, anyone],
];

const ALL = Object.entries(RULESETS).flatMap(([ruleset, rules]) =>
  [...actionsForRuleset(rules).map((action) => [action.id, action]), ...Object.entries(ITEMS)]
    .filter(([, action]) => ruleset === "dice" || rules.actions.includes(action))
    .map(([id, action]) => ({ id, action, ruleset })),
);

/** Each card is undone, so their figures are worked out only once. */
const castOf = (given) =>
  recordOf(anyone, (kind) => {
    const one = ACTORS[kind](given);
    return Object.create(one, { character: { value: one.character } });
  });
const [CAST, LEADS] = [castOf(), castOf({ name: "Actor" })];

/** Whether the action is refused, or passes someone over, for what the one of this name is. */
function isMisfit(name, declare) {
  const isAbout = ({ key, data }) => /^SR6\.(Role|Plane)\./.test(key) && data.name === name;
  try {
    const { refusals, details } = declare().undo().declaration;
    return [...refusals, ...details].some(isAbout);
  } catch (error) {
    if (error instanceof Refusal) return error.reasons.some(isAbout);
    throw error;
  }
}

describe.each(ALL)("$id under $ruleset", ({ id, action, ruleset }) => {
  const [, by, given] = TABLE.find(([pattern]) => pattern.test(id));
  const to = given === alike ? by : given;
  const fitting = (declare) => anyone.filter((kind) => !isMisfit(CAST[kind].name, () => declare(CAST[kind])));

  test("is taken by those who can, and done to those whom it can be", () => {
    const actor = LEADS[by.includes("person") ? "person" : by[0]];
    expect({
      by: fitting((one) => declareCard(one, action, { ruleset })),
      to: fitting((one) => declareCard(actor, action, { ruleset, targets: [one] })),
    }).toEqual({
      by: anyone.filter((kind) => by.includes(kind)),
      to: anyone.filter((kind) => !to || to.includes(kind)),
    });
  });
});

describe("a spell at a vehicle", () => {
  const powerbolt = { ...SPELLS.manabolt, mana: false };
  const opposing = async (cast, model, options = {}) => {
    const card = await declareCard(magician(), castSpellAction(cast), { targets: [vehicle(model)], ...options }).roll(
      4,
    );
    return card.due.map((prompt) => card.answer({ prompt }).rating.total);
  };

  test.each([powerbolt, SPELLS.lightning, SPELLS.shape])("$name is opposed with 15 dice, once", async (cast) => {
    for (const model of [AMERICAR, ROTO_DRONE]) {
      expect(await opposing(cast, model)).toEqual([15]);
      expect(await opposing(cast, model, { object: "processed" })).toEqual([15]);
    }
  });

  test("does nothing when the vehicle has more hits", async () => {
    const car = vehicle(AMERICAR, { driver: motorist({ physical: 6 }) });
    const card = await declareCard(magician(), castSpellAction(powerbolt), { targets: [car] }).rolls(4, 5);
    expect([card.outcome.targets[0].pool, boxes(car)]).toEqual([15, [0, 0]]);
  });

  test("a mana area passes over a drone, a host and the dead, also where it is centred on one", () => {
    const placed = (one) => Object.assign(one, { asParty: () => ({ position: pointAt(0) }) });
    const [guard, ...things] = ["grunt", "drone", "host", "dead"].map((kind) => placed(ACTORS[kind]()));
    const manaball = castSpellAction({ ...SPELLS.manabolt, range: "area" });
    const { declaration, refusals } = declareCard(magician(), manaball, {
      targets: [things[0]],
      map: scene(undefined, [guard, ...things]),
    });
    expect([declaration.targets.map(({ uuid }) => uuid), refusals]).toEqual([[guard.uuid], []]);
  });
});

test("a party's rest passes over its dead and its vehicles", () => {
  const [hurt, dead, car] = [runner({ stun: 2 }), ACTORS.dead(), vehicle(AMERICAR, { damage: 3 })];
  const card = declareCard(runner(), "table.rest", { targets: [hurt, dead, car] });
  expect([card.due, card.refusals]).toEqual([["resist-stun-0-target0"], []]);
  expect(keys(card.declaration.details).slice(1)).toEqual(["Role.to", "Role.to"]);
});

test("Edge that is spent on a card repairs no vehicle", async () => {
  const car = vehicle(AMERICAR, { damage: 3, driver: motorist({ edge: 7 }) });
  const card = await declareCard(car, "vehicle.perception").roll(0);
  await expect(card.spend("healPhysical")).rejects.toMatchObject({ reasons: [{ key: "SR6.Role.by" }] });
});

test.each([
  ["gun", ["person", "grunt", "critter", "perceiving", "materialized"]],
  ["lightning", ["person", "grunt", "critter", "perceiving", "materialized"]],
  ["form", ["person", "grunt", "critter", "perceiving", "sprite", "host", "ic"]],
])("only those who could do it themselves help with a %s, and no machine", (id, able) => {
  const helpers = anyone.filter((kind) => {
    const one = ACTORS[kind]();
    return !isMisfit(one.name, () => declareCard(mage({ name: "Actor" }), ITEMS[id], { helpers: [one] }));
  });
  expect(helpers).toEqual(able);
});

test("the GM's request passes over those who could not make its test", () => {
  const targets = ["person", "drone", "host", "projecting"].map((kind) => CAST[kind]);
  const asked = (test) => declareCard(runner(), "table.request", { targets, test }).due;
  expect(asked("test.composure")).toEqual(["resist-target0", "resist-target3"]);
  expect(asked("skill.athletics")).toEqual(["resist-target0"]);
});

test("a list and a refusal do not tell a spirit or a dual being from a person whom the user does not know", () => {
  const unknown = ["grunt", "perceiving", "materialized"].map((kind) => ({
    name: "Waiter",
    character: CAST[kind].character,
    inscrutable: true,
  }));
  const actions = ["magic.banish", "magic.strike", "heal.firstAid"].map(
    (id) => ALL.find((one) => one.id === id).action,
  );
  for (const action of actions)
    expect(unknown.map((one) => isOfferedAsTarget(action, LEADS.perceiving, one))).toEqual([true, true, true]);
  expect(whyCannotTarget(actions[2], LEADS.person, unknown[2])).toEqual({
    key: "SR6.Role.toUnknown",
    data: { name: "Waiter" },
  });
});

test("a stash does not dodge, and a helper with no commlink searches no Matrix", async () => {
  const card = await declareCard(runner({ firearms: 3 }), weapon(), { targets: [ACTORS.stash()] }).roll(1);
  expect(card.answer().rating.total).toBe(0);
  expect(declareCard(decker(), "matrix.matrixSearch", { helpers: [ACTORS.critter()] }).refusals).toEqual([
    "Cannot.noPersona",
  ]);
});

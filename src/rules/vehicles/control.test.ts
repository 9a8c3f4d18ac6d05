import { describe, expect, test } from "vitest";
import { noiseOf } from "../matrix/noise";
import { citizen, commlink, decker, icon, matrixAttributeValues, online, poolOn, program } from "../matrix/testing";
import { declareCard, fakeParticipant, keys, runner, weapon } from "../testing";
import { withSpeedPenalty } from "./control";
import { weaponMountsOf } from "./mounts";
import { AMERICAR, autosoft, driveOf, motorist, rigger, ROTO_DRONE, vehicle } from "./testing";

const modeOf = ({ character }) => character.vehicle.mode;
const rifle = () => weapon({ category: "assaultRifle", name: "Rifle" });
const defenseOf = async (target) =>
  (await declareCard(runner({ firearms: 3 }), weapon(), { targets: [target] }).rolls(1, 0)).outcome.targets[0].pool;
const poolsOf = async (own, gun) => [
  poolOn(declareCard(own, "vehicle.handle")),
  await defenseOf(own),
  ...[gun, "vehicle.stealth", "vehicle.perception"].map((action) => poolOn(declareCard(own, action))),
];
const rcc = (rating, dataProcessing) =>
  icon({ rating, hardware: { kind: "rcc", slots: 5, ...matrixAttributeValues([0, 0, dataProcessing, 4]) } });

test.each([
  [true, 2],
  [false, 4],
])(
  "Piloting 5 and Intuition 4 on a rig 2, at speed 45 and noise 1, roll 8; with lowering %s, against %i",
  async (rigLowersThreshold, threshold) => {
    const driver = rigger();
    const americar = vehicle(AMERICAR, { driver, mode: "jumpedIn", speed: 45, noise: 1 });
    const card = declareCard(americar, "vehicle.handle", { house: { rigLowersThreshold } });
    expect(card.answer().rating.parts.map(({ label, value }) => [label.key ?? label, value])).toEqual([
      ["SR6.Attribute.intuition", 4],
      ["SR6.Skill.piloting", 5],
      ["SR6.Vehicle.speed", -2],
      ["SR6.Target.noise", -1],
      ["Modifier 0", 2],
    ]);
    await card.rolls(2);
    const { vehicle: own, defenseRating } = americar.character;
    expect([card.declaration.threshold, driver.counts.edge, own.attackRating.total, defenseRating.total]).toEqual([
      threshold,
      4,
      7,
      9,
    ]);
  },
);

describe("the pools for handling, defense, a weapon, stealth and perception", () => {
  const skills = { reaction: 2, agility: 1, stealth: 3, perception: 3, firearms: 6 };

  test.each([
    ["manual", "physical", [7, 7, 9, 4, 7]],
    ["remote", "ar", [7, 7, 9, 4, 7]],
    ["remote", "coldSim", [9, 9, 9, 8, 7]],
    ["jumpedIn", "hotSim", [11, 11, 11, 10, 7]],
  ])("under %s control in %s are %j", async (mode, sim, pools) => {
    const gun = rifle();
    const own = vehicle(AMERICAR, { driver: rigger({ ...skills, matrix: { mode: sim } }), mode, weapons: [gun] });
    expect(await poolsOf(own, gun)).toEqual(pools);
  });

  test("carry the operator's wounds, and no noise over a cable", () => {
    const own = vehicle(AMERICAR, {
      driver: rigger({ physical: 3 }),
      mode: "jumpedIn",
      noise: 2,
      drive: { cable: true },
    });
    expect(poolOn(declareCard(own, "vehicle.handle"))).toBe(11 - 1);
  });

  test("take the weapon's own skill on a manual mount, and a better Sensor for Perception", () => {
    const gun = rifle();
    const own = vehicle(AMERICAR, { driver: motorist({ firearms: 6 }), weapons: [gun], isManual: true });
    expect([gun, "vehicle.perception"].map((action) => poolOn(declareCard(own, action)))).toEqual([6 + 3, 2 + 3]);
  });
});

describe("a Roto-Drone on autopilot", () => {
  test.each([3, 4])(
    "with Targeting 4 and Evasion 3 fires 6, defends 6 and perceives 1, at 6 + %iD6, with 11 boxes",
    async (dice) => {
      const gun = rifle();
      const autosofts = [autosoft("targeting", 4, " rifle"), autosoft("evasion", 3), autosoft("clearsight", 5)];
      const drone = vehicle(ROTO_DRONE, { weapons: [gun], autosofts, house: { droneInitiativeDice: dice } });
      const { initiative, monitors, actions, vehicle: own } = drone.character;
      expect([own.autosofts.max, await poolsOf(drone, gun)]).toEqual([2, [2, 6, 6, 2, 1]]);
      expect([initiative.base.total, initiative.dice.total, monitors.physical.max, actions.minor]).toEqual([
        6,
        dice,
        11,
        1 + dice,
      ]);
    },
  );

  test("uses the higher of its own and its console's, and Targeting only for its weapon", () => {
    const gun = rifle();
    const shared = [autosoft("maneuvering", 5), autosoft("targeting", 6, "Shotgun")];
    const drone = vehicle(ROTO_DRONE, { weapons: [gun], autosofts: [autosoft("maneuvering", 2)], shared });
    const pools = ["vehicle.handle", gun, "vehicle.comprehend"].map((action) => poolOn(declareCard(drone, action)));
    expect([pools, drone.character.defenseRating.total]).toEqual([[8, 1, 6], 5 + 6]);
  });

  test("keeps the Edge that it gains only for that action", async () => {
    const gun = rifle();
    const drone = vehicle(ROTO_DRONE, { weapons: [gun], autosofts: [autosoft("targeting", 4)] });
    const card = await declareCard(drone, gun, { targets: [runner()] }).rolls(1, 3);
    expect(drone.counts.edge).toBe(0);
    await card.spend("rerollDie", { faces: "6" });
    expect([card.outcome.hits, drone.counts.edge]).toEqual([2, 0]);
  });
});

describe("mounts", () => {
  const arm = (category, payload = "") => ({ id: category, name: category, kind: "firearm", category, payload });

  test.each([
    [5, { standard: 1, heavy: 0 }, []],
    [5, { standard: 2, heavy: 0 }, ["Cannot.mountRoom"]],
    [11, { standard: 3, heavy: 0 }, []],
    [11, { standard: 1, heavy: 1 }, []],
    [11, { standard: 2, heavy: 1 }, ["Cannot.mountRoom"]],
  ])("on Body %i, as %o, meet %j", (body, fitted, faults) => {
    expect(keys(weaponMountsOf(body, fitted, []).faults)).toEqual(faults);
  });

  test("hold 250 rounds, or 500 or Body rockets if heavy, and a large weapon gets the heavy one", () => {
    const rounds = (large) =>
      weaponMountsOf(11, { standard: 1, heavy: 1 }, [arm("assaultRifle"), large]).weapons.map((one) => one.rounds);
    expect([rounds(arm("heavyMachineGun")), rounds(arm("launcher", "rocket"))]).toEqual([
      [250, 500],
      [250, 11],
    ]);
  });

  test("refuse the attack of a weapon that is too big", () => {
    const gun = weapon({ category: "lightMachineGun" });
    expect(declareCard(vehicle(ROTO_DRONE, { weapons: [gun] }), gun).refusals).toEqual(["Cannot.tooBig"]);
  });
});

describe("a console of Device Rating 4 and Data Processing 5", () => {
  const operator = (given) => rigger({ icons: [rcc(4, 5), commlink(6, 6)], ...given });

  test("slaves 12, runs 5 programs of its own kinds, and takes all the noise off 2.5 km", () => {
    const programs = [program(), ...Array.from({ length: 6 }, () => Object.assign(program(), { forConsoles: true }))];
    const own = operator({ programs });
    const { persona } = own.character;
    expect([persona.slaves, persona.programs.running.map(({ id }) => id)]).toEqual([
      12,
      programs.slice(1, 6).map(({ id }) => id),
    ]);
    expect(noiseOf(fakeParticipant("actor", own), undefined, { distance: 2500 }).total).toBe(0);
  });

  test("gives one command to all its drones, where a commlink reaches one; a drone under control ignores it", () => {
    const command = (own, given) => {
      const targets = [1, 2].map(() => vehicle(ROTO_DRONE, { owner: own, network: { master: own }, ...given }));
      return [declareCard(own, "vehicle.command", { targets }).refusals, driveOf(targets[1]).order];
    };
    expect([command(operator()), command(rigger())]).toEqual([
      [[], "attack"],
      [["Cannot.oneDrone"], ""],
    ]);
    expect(command(operator(), { driver: rigger(), mode: "remote" })[0]).toContain("Cannot.controlled");
  });
});

describe("control", () => {
  const jump = (who, target, options) =>
    declareCard(who, "matrix.jumpIntoRiggedDevice", { targets: [target], ...options });

  test("goes to the higher mode, and a second rigger is refused", () => {
    const [driver, first, second] = [motorist(), rigger(), rigger()];
    const americar = vehicle(AMERICAR, { driver, owner: first, people: [first, second] });
    declareCard(first, "matrix.controlDevice", { targets: [americar] });
    expect([modeOf(americar), declareCard(driver, "vehicle.board", { targets: [americar] }).refusals]).toEqual([
      "remote",
      ["Cannot.controlled"],
    ]);
    jump(first, americar);
    const rival = rigger({ links: [[americar, { access: "admin" }]] });
    expect([modeOf(americar), jump(rival, americar).refusals]).toEqual(["jumpedIn", ["Cannot.controlled"]]);
    expect(
      declareCard(decker({ links: [[americar, { access: "admin" }]] }), "matrix.controlDevice", { targets: [americar] })
        .refusals,
    ).toEqual(["Cannot.controlled"]);
    declareCard(americar, "vehicle.letGo");
    expect(modeOf(americar)).toBe("autopilot");
  });

  test("by jumping in needs a rig, VR and an interface", () => {
    const own = citizen();
    expect(jump(own, vehicle(AMERICAR, { owner: own, hasInterface: false })).refusals).toEqual([
      "Cannot.noRig",
      "Cannot.notInVR",
      "Cannot.noInterface",
    ]);
  });

  test.each([
    ["passes out", { stun: 10 }, 0],
    ["is cut off by noise", {}, 4],
    ["is in AR", { matrix: { mode: "ar" } }, 0],
  ])("falls to the autopilot when the rigger %s", (_, given, noise) => {
    expect(modeOf(vehicle(AMERICAR, { driver: rigger(given), mode: "jumpedIn", noise }))).toBe("autopilot");
  });

  test("is refused to a fifth in four seats, and a passenger shoots less the intervals", () => {
    const aboard = [1, 2, 3, 4].map(() => runner());
    const americar = vehicle(AMERICAR, { aboard, speed: 45 });
    expect(declareCard(online(), "vehicle.board", { targets: [americar], way: "ride" }).refusals).toEqual([
      "Cannot.seats",
    ]);
    expect(
      withSpeedPenalty(aboard[0].character, americar.character.vehicle).modifiers.total("dice", { tags: ["attack"] }),
    ).toBe(-2);
  });
});

describe("in the Matrix, a Roto-Drone", () => {
  const against = async (id, target, options) =>
    (await declareCard(decker(), `matrix.${id}`, { targets: [target], ...options }).rolls(3, 1)).outcome.targets[0]
      .pool;

  test("defends with Sensor, with Pilot against a spoofed command that it then obeys, and with its console once slaved", async () => {
    const drone = vehicle(ROTO_DRONE);
    expect([
      await against("dataSpike", drone),
      await against("bruteForce", drone),
      await against("spoofCommand", drone, { note: "Land" }),
    ]).toEqual([4, 2, 5]);
    expect(driveOf(drone)).toMatchObject({ order: "spoofed", note: "Land" });
    const master = rigger({ icons: [rcc(4, 5)], willpower: 5 });
    expect(await against("bruteForce", vehicle(ROTO_DRONE, { network: { master } }))).toBe(5 + 4);
  });

  test("passes an attack on to the rigger who is jumped into it", async () => {
    const driver = rigger();
    await declareCard(decker(), "matrix.dataSpike", {
      targets: [vehicle(ROTO_DRONE, { driver, mode: "jumpedIn" })],
    }).rolls(2, 1, 0);
    expect(driver.icons[0].counts.matrixDamage).toBe(5);
  });
});

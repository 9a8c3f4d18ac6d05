// Vehicles for the rules' tests, assembled in the same way as in src/play.

import { ATTRIBUTES } from "../character/attributes";
import { commlink, online, storedValues } from "../matrix/testing";
import { DEFAULT_OPTIONAL_RULES } from "../settings/optional-rules";
import { fakeParticipant, runner } from "../testing";
import { recordOf } from "../util/lists";
import { withOperator } from "./control";
import { weaponMountsOf } from "./mounts";
import { runningAutosofts, VEHICLE_STATISTICS, vehicleCharacterStats, vehicleModifiers } from "./vehicle";

const statistics = (kind, handlingOffRoad, ...values) => ({
  ...{ kind, handlingOffRoad, medium: "ground", price: 10_000 },
  ...recordOf(VEHICLE_STATISTICS, (id) => values[VEHICLE_STATISTICS.indexOf(id)]),
});

export const AMERICAR = statistics("vehicle", 5, 4, 9, 20, 160, 11, 4, 1, 2, 4);
export const SPIRIT_CAR = statistics("vehicle", 5, 4, 15, 20, 150, 10, 3, 1, 1, 4);
export const ROTO_DRONE = statistics("drone", null, 3, 20, 30, 160, 5, 6, 3, 2, 0);

export const autosoft = (kind, rating, weapon = "") => ({ id: kind, name: kind, kind, rating, weapon });

/** Piloting 3 and Reaction 3. */
export const motorist = (given = {}) => online({ piloting: 3, ...given });

/** Piloting 5 and Intuition 4, in VR with a rating 2 control rig. */
export const rigger = ({ modifiers = [], ...given } = {}) =>
  online({
    ...{ piloting: 5, intuition: 4, engineering: 4, logic: 5, icons: [commlink(3, 1)], matrix: { mode: "hotSim" } },
    ...{ modifiers: [{ target: "controlRig", value: 2 }, ...modifiers], ...given },
  });

const allVehicles = [];

/**
 * A vehicle with a `driver` in some `mode`, and others `aboard`. `weapons` are attack actions, on standard mounts. `people`
 * are the characters who may take control of the vehicle later.
 */
export function vehicle(model, given = {}) {
  const {
    driver,
    mode = "manual",
    speed = 0,
    noise = 0,
    damage = 0,
    autosofts = [],
    shared = [],
    weapons = [],
  } = given;
  const { house, people = [], owner, network, aboard = driver && mode === "manual" ? [driver] : [] } = given;
  const { attributes, block } = vehicleCharacterStats(model, { ...DEFAULT_OPTIONAL_RULES, ...house });
  const usual = { speed, from: 0, round: "", offRoad: false, cable: false, order: "", note: "", quarry: "", gaps: [] };
  const driveOf = (self) =>
    storedValues(
      self,
      { ...usual, controller: driver?.uuid ?? "", mode: driver ? mode : "autopilot", ...given.drive },
      "drive.",
    );
  const holderOf = (self) => [driver, ...people].find((one) => one && one.uuid === driveOf(self).controller);
  const isJumpedIn = (one, self) =>
    storedValues(one, { jumpedInto: one === driver ? self.uuid : "" }).jumpedInto === self.uuid;
  const seated = (self) =>
    [...new Set([...aboard, ...people])].filter(
      (one) => storedValues(one, { riding: aboard.includes(one) ? self.uuid : "" }).riding === self.uuid,
    );

  const finish = (character, self) => {
    const one = holderOf(self);
    const armaments = weapons.map(({ stats }) => ({ ...stats, payload: "" }));
    const frame = {
      ...character,
      collapse: character.collapse && "brokenDown",
      vehicle: {
        ...{ ...model, drive: driveOf(self), owner: owner?.uuid ?? "", damage: self.counts.physical },
        hasInterface: given.hasInterface ?? true,
        mounting: weaponMountsOf(model.body, { standard: weapons.length, heavy: 0 }, armaments, given.isManual),
        autosofts: runningAutosofts(
          autosofts.map((own) => ({ autosoft: own })),
          model.pilot,
        ),
      },
    };
    const controller = one && { uuid: one.uuid, name: one.name, character: one.character, noise };
    return withOperator(
      frame,
      one && { ...controller, isAboard: seated(self).includes(one), isJumpedIn: isJumpedIn(one, self) },
      shared,
    );
  };
  const made = online(
    {
      ...recordOf(ATTRIBUTES, (id) => attributes[id].base),
      ...{
        name: given.name ?? "Vehicle",
        block,
        finish,
        network,
        physical: damage,
        modifiers: vehicleModifiers(model),
      },
      icons: [commlink(model.sensor, model.sensor, { rating: model.sensor })],
    },
    runner,
  );
  made.asParty = (id) => {
    const { operator } = made.character.vehicle;
    const one = driveOf(made).mode === "jumpedIn" && holderOf(made);
    return {
      ...(operator ? { operator: operator.uuid, purse: operator.uuid } : { fleeting: true }),
      crew: () => ({
        pursuers: allVehicles.flatMap((other) =>
          other.character.vehicle.drive.quarry === made.uuid ? other.uuid : [],
        ),
        aboard: seated(made).map((passenger, index) => fakeParticipant(`${id}-aboard${index}`, passenger)),
        rigger: one && isJumpedIn(one, made) ? fakeParticipant(`${id}-rigger`, one) : undefined,
      }),
    };
  };
  allVehicles.push(made);
  return made;
}

export const driveOf = ({ character }) => character.vehicle.drive;

/** The value of each incoming damage on a card, in order. */
export const harmsOn = ({ report }) =>
  report.figures.flatMap(({ field, total }) => (field.startsWith("harm.") ? [total] : []));

// Networks for the rules' tests. Values that cards set on an actor or an icon are read back from its document changes.

import { ATTRIBUTES } from "../character/attributes";
import { DEFAULT_MATRIX_ACCESS } from "../character/matrix-access";
import { MATRIX_ATTRIBUTES } from "../character/persona";
import { SKILLS } from "../character/skills";
import { whyDown } from "../items/icon";
import { fakeItem, fakeParticipant, npc, runner } from "../testing";
import { recordOf } from "../util/lists";
import { matrixEntityModifiers, matrixEntityStats } from "./entity-stats";
import { complexFormAction } from "./resonance/threading";

/** Sets every rule variant for the Matrix to the same value. */
export const allMatrixVariants = (reading) =>
  recordOf(
    ["bruteForceBonus", "programLimit", "livingPersonaDamage", "physicalFading", "spriteFadingPool"],
    () => reading,
  );

export const matrixAttributeValues = (values) =>
  recordOf(MATRIX_ATTRIBUTES, (id) => values[MATRIX_ATTRIBUTES.indexOf(id)] ?? 0);

/** Returns these values, updated with every value that cards have set on the document. */
export function storedValues({ marks }, values = {}, under = "matrix.") {
  const now = structuredClone(values);
  for (const { path, value } of marks.filter(({ type }) => type === "set")) {
    const [field, inner] = path.replace(under, "").split(".");
    now[field] = inner ? { ...now[field], [inner]: value } : value;
  }
  return now;
}

/** A device or a file. Its `icon` property gives its current state. */
export function icon({ damage = 0, loaded = 0, hardware = undefined, ...given } = {}) {
  const item = fakeItem({ matrixDamage: damage, ammo: loaded, quantity: 1 }, { hardware });
  const { id, uuid, name } = item;
  const usual = { kind: "device", notable: true, silent: false, wireless: true, apart: false, note: "", state: "" };
  const values = { id, uuid, name, ...usual, rating: 2, ...given };
  return Object.defineProperty(item, "icon", {
    get: () => ({ ...storedValues(item, values), damage: item.counts.matrixDamage, loaded: item.counts.ammo }),
  });
}

export const fileIcon = (given = {}) => icon({ kind: "file", notable: false, rating: 0, ...given });

export const commlink = (dataProcessing, firewall, given = {}) =>
  icon({
    rating: 3,
    ...given,
    hardware: { kind: "commlink", slots: 1, ...matrixAttributeValues([0, 0, dataProcessing, firewall]) },
  });

export const deck = (attack, sleaze, { slots = 8, ...given } = {}) =>
  icon({ rating: 4, ...given, hardware: { kind: "cyberdeck", slots, ...matrixAttributeValues([attack, sleaze]) } });

export const jack = (dataProcessing, firewall, dice = 1) => [
  { target: "jackProcessing", value: dataProcessing },
  { target: "jackFirewall", value: firewall },
  { target: "vrDice", value: dice },
];

/** A hacking program that is loaded, with these effects. A bare name is a flag. */
export function program(...effects) {
  const item = fakeItem({}, { hacking: true });
  const modifiers = effects.map((effect) => (typeof effect === "string" ? { target: effect, value: 1 } : effect));
  return Object.assign(item, { modifiers: modifiers.map((own) => ({ id: item.id, label: item.name, ...own })) });
}

const everyone = [];

/**
 * A character on the Matrix, with these `icons`, `programs` and stored `matrix` values. `links` holds pairs of another
 * character and the access to them. Other options go to `make`, which is `runner` by default.
 */
export function online(
  { icons = [], programs = [], matrix = {}, links = [], network = {}, ...given } = {},
  make = runner,
) {
  const usual = {
    mode: "physical",
    order: [],
    bonus: matrixAttributeValues([]),
    flagged: false,
    silent: false,
    preset: [],
    inside: "",
    jumpedInto: "",
  };
  const stats = (self) => ({
    matrix: storedValues(self, { ...usual, ...matrix }),
    submersion: self.counts.submersion,
    construct: given.construct,
    hardware: icons.flatMap(({ icon: now, hardware }) => (hardware && !whyDown(now) ? [{ ...now, ...hardware }] : [])),
    programs: programs.filter((one) => !storedValues(one).crashed),
  });
  const made = make({ ...given, stats });
  const cast = (other) => other && fakeParticipant(other.uuid, other);
  const linkTo = ({ uuid }) =>
    Object.assign(
      { ...DEFAULT_MATRIX_ACCESS },
      ...links.flatMap(([other, link]) => (other.uuid === uuid ? [link] : [])),
      ...made.marks.flatMap(({ type, network, link }) => (type === "link" && network === uuid ? [link] : [])),
    );
  const gather = () => {
    const { flagged, silent, preset, inside, alerted = false } = stats(made).matrix;
    const { master, compiler, post, spiders = [], sprites = [], host, noise = 0, ...rest } = network;
    const known = [...links.map(([{ uuid }]) => uuid), ...made.marks.flatMap(({ network }) => network ?? [])];
    return {
      ...{ name: made.name, flagged, silent, preset, inside, members: 0, awaited: 0, echoes: [] },
      ...{ overwatch: made.counts.overwatch, edge: made.counts.matrixEdge },
      ...{ master: cast(master), compiler: cast(compiler), post: cast(post) },
      ...{ spiders: spiders.map(cast), sprites: sprites.map(cast) },
      within: cast(everyone.find(({ uuid }) => uuid === inside)),
      icons: icons.map((one) => one.icon),
      copyOf: (id) => ({ copied: id }),
      links: new Map(known.map((uuid) => [uuid, linkTo({ uuid })])),
      host: host && { entry: "user", roster: [], alerted, ...host, running: (host.running ?? []).map(cast) },
      intruders: everyone.flatMap((other) => (other.linkTo(made).access === "outsider" ? [] : [other.uuid])),
      noise: noise ? [{ label: "Static", value: noise }] : [],
      locks: made.conditions.flatMap(({ status, level }) =>
        status === "linkLocked" ? [{ name: "IC", pool: level }] : [],
      ),
      decoys: made.magicState.sustained.flatMap(({ spell, link }) =>
        spell.modifiers[0]?.target === "decoy" ? [link] : [],
      ),
      crashed: programs.flatMap((one) => (storedValues(one).crashed ? [one.uuid] : [])),
      ...rest,
    };
  };
  everyone.push(Object.assign(made, { network: gather, linkTo, icons }));
  return made;
}

/** 12 dice to hack, on Attack 7 and Sleaze 6, with a cyberjack of 6 and 5. */
export const decker = ({ modifiers = [], ...given } = {}) =>
  online({
    name: "Rachel",
    cracking: 6,
    electronics: 6,
    logic: 6,
    icons: [deck(7, 6)],
    modifiers: [...jack(6, 5), ...modifiers],
    ...given,
  });

/** Willpower 3, on a commlink of Data Processing 3 and Firewall 1. */
export const citizen = ({ icons = [], ...given } = {}) =>
  online({ name: "Joey", icons: [commlink(3, 1, { rating: 6 }), ...icons], ...given });

export const technomancer = (given = {}) =>
  online({
    ...{ talent: "technomancer", charisma: 3, intuition: 4, logic: 5, willpower: 4, resonance: 6 },
    ...{ electronics: 5, cracking: 5, tasking: 5, ...given },
  });

function makeMatrixEntity(kind, level, offsets, given) {
  const nature = { kind, level, offsets: matrixAttributeValues(offsets) };
  const { attributes, skills, talent, printed } = matrixEntityStats(
    nature,
    recordOf(SKILLS, () => ({ rank: 1 })),
  );
  const figures = { ...recordOf(ATTRIBUTES, (id) => attributes[id].base), ...skills, talent, printed };
  return online(
    { ...figures, kind: "critter", points: 0, construct: nature, modifiers: matrixEntityModifiers(nature), ...given },
    npc,
  );
}

export const host = (rating, { spiders, master, entry = "user", running, roster = [], ...given } = {}) =>
  makeMatrixEntity("host", rating, [0, 1, 2, 3], {
    network: { spiders, master, host: { entry, running, roster } },
    ...given,
  });

export const ic = (rating, effect, against, master = host(rating)) =>
  makeMatrixEntity("ic", rating, [0, 1, 2, 3], {
    matrix: { inside: master.uuid },
    network: { master, post: master, ic: { key: effect, effect, against } },
  });

/** A Fault sprite. */
export const sprite = (level, { compiler = undefined, tasks = 2, registered = false, ...given } = {}) =>
  makeMatrixEntity("sprite", level, [3, 0, 1, 2], {
    sprite: { type: "fault", level, tasks, registered, summoner: compiler?.uuid ?? "" },
    network: { compiler },
    ...given,
  });

export const form = (given) =>
  complexFormAction({
    ...{ id: "form", name: "Form", reminder: "", modifiers: [], fade: 0, duration: "instant", skill: "electronics" },
    ...{ threshold: null, against: [], subject: "target", effect: "", forAttribute: false, choice: "", ...given },
  });

export const attributesOf = ({ character }) => MATRIX_ATTRIBUTES.map((id) => character.persona.attributes[id].total);

/** The acting character's dice pool, before the roll. */
export const poolOn = (card) => card.answer().rating.total;

import { describe, expect, test } from "vitest";
import { manifest } from "../manifest.ts";
import { expandHost } from "./constructs.ts";
import { copyActor, copyItem } from "./entries.ts";
import type { ItemSystem } from "./item-schemas.ts";
import { checkRosters } from "./links.ts";
import type { Modifier } from "./modifiers.ts";
import type { PackActor } from "./pack.ts";
import { readPacks } from "./read.ts";

const packs = await readPacks();
const system = (reference: string): ItemSystem => copyItem(reference, packs).system;
const modifiers = (reference: string): Modifier[] => Object.values(system(reference).modifiers);
const actor = (reference: string): PackActor => copyActor(reference, packs);
const guards = (first: string, second: string): object => ({ first, second });

describe("items", () => {
  test.each([
    ["devices.metaLink", { kind: "commlink", matrix: { rating: 1 }, dataProcessing: 1, firewall: 0, slots: 0 }],
    ["devices.transysAvalon", { matrix: { rating: 6 }, attack: 0, dataProcessing: 3, firewall: 1, price: 8000 }],
    ["devices.renrakuKitsune", { kind: "cyberdeck", attack: 7, sleaze: 6, slots: 8, legality: "illegal" }],
    ["devices.maerskSpider", { kind: "rcc", matrix: { rating: 4 }, dataProcessing: 4, firewall: 5, availability: 5 }],
    ["programs.browse", { kind: "basic", active: false, price: 60, legality: "legal" }],
    ["programs.trace", { kind: "hacking", active: false, price: 250, legality: "illegal", source: { page: 185 } }],
    ["programs.linguasoft", { kind: "skillsoft", maxRating: 4, price: 1500, perRating: ["price"] }],
    ["complexForms.cleaner", { fade: 2, duration: "permanent", subject: "self", effect: "lowerOverwatch" }],
    ["complexForms.diffusion", { fade: 4, chooses: "matrixAttribute", against: guards("willpower", "firewall") }],
    ["complexForms.emulate", { fade: 0, skill: "", chooses: "program", effect: "emulate" }],
    ["complexForms.infusion", { fade: 4, duration: "sustained", threshold: 4, against: guards("", "") }],
    ["complexForms.resonanceSpike", { fade: 4, duration: "instant", skill: "cracking", effect: "spike" }],
    ["complexForms.staticBomb", { fade: 6, subject: "several", against: guards("intuition", "dataProcessing") }],
    ["spritePowers.electronStorm", { skill: "cracking", effect: "storm", against: guards("intuition", "firewall") }],
    ["spritePowers.override", { skill: "electronics", against: guards("deviceRating", "firewall") }],
    ["spritePowers.hash", { skill: "", effect: "seal" }],
    ["echoes.matrixAttributeUpgrade", { most: 2, chooses: "matrixAttribute" }],
    ["echoes.skinlink", { most: 1 }],
    ["gear.satelliteLink", { matrix: { rating: 4 } }],
  ])("%s", (reference, figures) => {
    expect(system(reference)).toMatchObject(figures);
  });

  test.each([
    ["programs.browse", [{ target: "testEdge", value: 1, on: "matrix.matrixSearch" }]],
    ["programs.decryption", [{ target: "dice", value: 2, on: "matrix.crackFile" }]],
    ["programs.signalScrubber", [{ target: "noise", value: -2 }]],
    ["programs.armor", [{ target: "matrixDefense", value: 2 }]],
    [
      "programs.virtualMachine",
      [
        { target: "programSlots", value: 2 },
        { target: "matrixDamageTaken", value: 1 },
      ],
    ],
    ["complexForms.diffusion", [{ target: "persona.choice", value: -1, perRating: true }]],
    ["complexForms.resonanceChannel", [{ target: "noise", value: -1, perRating: true }]],
    ["spritePowers.electronStorm", [{ target: "noise", value: 2, perRating: false }]],
    ["echoes.neuroFilter", [{ target: "dice", value: 1, on: "biofeedback" }]],
    ["qualities.hardening", [{ target: "testEdge", value: 1, on: "matrixDamage", situation: "" }]],
    ["gear.satelliteLink", [{ target: "noiseCap", value: 5 }]],
    ["gear.headjammer", [{ target: "noise", value: 1, perRating: true, switched: true }]],
    ["gear.jammerArea", [{ target: "jamming", value: 1, perRating: true, switched: true }]],
  ])("what %s does", (reference, effects) => {
    expect(modifiers(reference)).toMatchObject(effects);
  });

  test("Overclock's two dice are a plain one and the wild die, under one tick box", () => {
    const shared = { value: 1, on: "matrix", situation: "Overclocked", assumed: true };
    expect(modifiers("programs.overclock")).toMatchObject([
      { ...shared, target: "dice" },
      { ...shared, target: "wildDie" },
    ]);
  });

  test("Machine Mind does what a control rig of rating 1 does", () => {
    const rig = modifiers("augmentations.controlRig").map((modifier) => ({ ...modifier, perRating: false }));
    expect(modifiers("echoes.machineMind")).toEqual(rig);
  });

  test.each([
    ["jackProcessing", [4, 5, 6, 7, 8, 9]],
    ["jackFirewall", [3, 4, 5, 6, 7, 8]],
    ["vrDice", [1, 1, 1, 2, 2, 2]],
  ])("a cyberjack's %s follows its rating", (wanted, values) => {
    const { modifiers: own, ratingTable } = system("augmentations.cyberjack");
    const id = Object.keys(own).find((key) => own[key]?.target === wanted);
    expect(ratingTable).toContainEqual({ path: `modifiers.${id}.value`, values, words: [] });
  });
});

test.each([
  ["courier", [0, 3, 1, 2], "cracking", ["Cookie", "Hash"]],
  ["crack", [0, 3, 2, 1], "cracking", ["Phantom", "Suppression"]],
  ["data", [-1, 0, 4, 1], "cracking", ["Camouflage", "Watermark"]],
  ["fault", [3, 0, 1, 2], "cracking", ["Electron Storm", "Trap"]],
  ["machine", [1, 0, 3, 2], "engineering", ["Diagnostics", "Override", "Stability"]],
])(
  "the %s sprite has its offsets, skills and powers",
  (key, [attack, sleaze, dataProcessing, firewall], skill, powers) => {
    expect(actor(`sprites.${key}`)).toMatchObject({
      type: "sprite",
      system: {
        key,
        offsets: { attack, sleaze, dataProcessing, firewall },
        skills: { electronics: { rank: 1 }, [skill]: { rank: 1 } },
      },
      items: powers.map((name) => ({ name, type: "spritePower" })),
    });
  },
);

test.each([
  ["acid", "firewallLoss", "willpower", "firewall"],
  ["binder", "dataProcessingLoss", "willpower", "dataProcessing"],
  ["blackIc", "blackIce", "intuition", "firewall"],
  ["blaster", "blaster", "logic", "firewall"],
  ["crash", "crash", "intuition", "firewall"],
  ["jammer", "attackLoss", "willpower", "attack"],
  ["killer", "killer", "intuition", "firewall"],
  ["marker", "sleazeLoss", "willpower", "sleaze"],
  ["patrol", "patrol", "willpower", "sleaze"],
  ["scramble", "scramble", "willpower", "firewall"],
  ["sparky", "sparky", "intuition", "firewall"],
  ["tarBaby", "tarBaby", "logic", "firewall"],
  ["track", "track", "willpower", "sleaze"],
])("the IC %s has the effect %s, against %s and %s", (key, effect, first, second) => {
  expect(actor(`ic.${key}`)).toMatchObject({ type: "ic", system: { key, effect, against: { first, second } } });
});

describe("hosts", () => {
  test.each(["cornerShop", "corporateOffice", "secretLaboratory"])("%s has devices and an encrypted file", (key) => {
    const { items, prototypeToken } = actor(`hosts.${key}`);
    const secrets = items.filter(
      ({ system: own }) => "matrix" in own && "encryption" in own.matrix && own.matrix.encryption > 0,
    );
    expect(items.map(({ type }) => type)).toContain("device");
    expect(secrets).not.toEqual([]);
    expect(prototypeToken).toMatchObject({ actorLink: true, bar1: { attribute: null } });
  });

  const door = { name: "Door", key: "door", art: "door" };
  const vault = {
    ...{ type: "host", name: "Vault", id: "vault00000000000", key: "vault", art: "server-rack", roster: [] },
    offsets: { sleaze: 1, dataProcessing: 2, firewall: 3 },
  };

  test.each([
    [{ offsets: { firewall: 3 } }, "A host has 0, 1, 2 and 3"],
    [{ roster: ["kiler"] }, 'Vault: roster: No IC has the key "kiler"'],
    [{ devices: [door], files: [door] }, 'item "door" is used twice'],
    [{ devices: [{ ...door, matrix: { bomb: 2 } }] }, "Vault: door: matrix.bomb"],
  ])("refuses %j", (fault, message) => {
    expect(() => {
      const actors = [expandHost({ ...vault, ...fault }, "folder0000000000", "Vault")];
      checkRosters([{ name: "hosts", path: "", folders: [], items: [], actors }]);
    }).toThrow(message);
  });
});

describe("grunts", () => {
  test("each has a commlink", () => {
    const grunts = packs.find(({ name }) => name === "grunts")?.actors ?? [];
    const linked = grunts.filter(({ items }) =>
      items.some(({ system: own }) => "kind" in own && own.kind === "commlink"),
    );
    expect(linked).toHaveLength(21);
  });

  test.each([
    ["sealTeam6CounterElectronicsCommando", { attack: 8, sleaze: 7, slots: 10 }],
    ["sealTeam6CounterElectronicsCommando", { key: "cyberjack", rating: 5, grade: "alphaware" }],
    ["minutemanSecurityRigger", { kind: "rcc", dataProcessing: 5, firewall: 4 }],
    ["siouxWildcatCombatSpecialist", { kind: "commlink", matrix: { rating: 8, silent: false } }],
    ["docWagonHtrSupportEngineer", { key: "diffusion", choice: "firewall" }],
    ["docWagonHtrSupportEngineer", { key: "machineMind" }],
  ])("%s has %j", (key, figures) => {
    expect(actor(`grunts.${key}`).items.map((item) => item.system)).toContainEqual(expect.objectContaining(figures));
  });
});

test.each([
  ["programs", "OBSERVER"],
  ["echoes", "OBSERVER"],
  ["sprites", "OBSERVER"],
  ["ic", "NONE"],
  ["hosts", "NONE"],
])("what players may do with %s is %s", (name, level) => {
  expect(manifest.packs.find((pack) => pack.name === name)?.ownership.PLAYER).toBe(level);
});

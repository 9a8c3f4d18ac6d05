// The builder's steps, and the item types that each of them lists.

import { hasAttribute, isAdept } from "../character/attributes";
import { phrase, type Text } from "../core/text";
import { recordOf } from "../util/lists";
import type { Draft } from "./draft";
import { CORE_STEPS, ofType, type Build, type CreationStep, type DraftItem } from "./draft-items";
import { REGISTERED_CREATION_TYPES, type CreationType } from "./register";

function casts({ talent, aspect }: Draft, ...aspects: string[]): boolean {
  return talent === "aspected" ? aspects.includes(aspect) : talent === "magician" || talent === "mysticAdept";
}

const isAwakened = ({ talent }: Draft): boolean => hasAttribute(talent, "magic");
const isEmerged = ({ talent }: Draft): boolean => talent === "technomancer";

function mentorIssues(mentor: DraftItem, { picks }: Build): Text[] {
  const faults = picks.some(({ quality }) => quality?.allowsMentor) ? [] : ["mentor"];
  if (ofType(picks, "mentor")[0] !== mentor) faults.push("secondMentor");
  return faults.map((key) => phrase(`SR6.Builder.Fault.${key}`, { name: mentor.name }));
}

const GEAR_TYPES = [
  ...["weapon", "ammo", "explosive", "armor", "accessory", "augmentation", "focus", "device", "program", "gear"],
  ...["toxin", "vehicle", "sin", "license", "lifestyle"],
];

/** The types of the core rulebook, in the order of their sections. They are not registered, so that they load with the builder. */
const CORE_TYPES: Record<string, CreationType> = {
  spell: { step: "magic", isUnique: true, suits: (draft) => casts(draft, "sorcery", "enchanting") },
  ritual: { step: "magic", isUnique: true, suits: (draft) => casts(draft, "sorcery") },
  adeptPower: { step: "magic", suits: ({ talent }) => isAdept(talent) },
  complexForm: { step: "magic", isUnique: true, suits: isEmerged },
  mentor: { step: "magic", suits: isAwakened, issues: mentorIssues },
  metamagic: { step: "magic", suits: isAwakened },
  echo: { step: "magic", suits: isEmerged },
  quality: { step: "qualities", isUnique: true },
  ...recordOf(GEAR_TYPES, () => ({ step: "gear" })),
  contact: { step: "contacts", isHandwritten: true },
  language: { step: "knowledge", isHandwritten: true },
  knowledge: { step: "knowledge", isHandwritten: true },
};

/** The types that a new character may have. */
export function creationTypes(): Map<string, CreationType> {
  return new Map([...Object.entries(CORE_TYPES), ...REGISTERED_CREATION_TYPES]);
}

/** A type that a module has added counts as gear. */
export function creationTypeOf(type: string): CreationType {
  return REGISTERED_CREATION_TYPES.get(type) ?? CORE_TYPES[type] ?? { step: "gear" };
}

export function creationSteps(): CreationStep[] {
  const types = [...REGISTERED_CREATION_TYPES.values()];
  const withFollowers = (step: CreationStep): CreationStep[] => [
    step,
    ...types.flatMap((type) => (type.follows === step ? withFollowers(type.step) : [])),
  ];
  return [...new Set(CORE_STEPS.flatMap(withFollowers))];
}

/** Whether a talent has any use for an item of this type. */
export function suitsTalent(draft: Draft, type: string): boolean {
  return creationTypeOf(type).suits?.(draft) ?? true;
}

export function karmaPriceOf(item: DraftItem, build: Build): number {
  return creationTypeOf(item.type).karma?.(item, build) ?? 0;
}

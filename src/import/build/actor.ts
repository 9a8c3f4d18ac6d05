// Makes an actor of a dossier, and its vehicles.

import { omit, toMerged } from "es-toolkit";
import { set } from "es-toolkit/compat";
import { attributeLabel, ATTRIBUTES, type Attribute, type Talent } from "../../rules/character/attributes";
import { traditions } from "../../rules/character/awakening";
import type { Character, Stats } from "../../rules/character/character";
import { isGrunt } from "../../rules/character/stat-block";
import { fold, phrase } from "../../rules/core/text";
import { derivedId } from "../../rules/util/ids";
import { isOneOf } from "../../rules/util/lists";
import { usualToken } from "../../rules/util/token-defaults";
import { reachWarning } from "../formats/stat-blocks/unread-text";
import type { Source } from "../match/library";
import { traditionFrom, vehicleClassFrom } from "../match/vocabulary";
import type { Dossier, Listing } from "../parsed-actor";
import { belongingsOf, discountTraits, type Belonging } from "./actor-items";
import { ACTOR_FIGURES } from "./importable-fields";
import { dropModifiers, withAddOns } from "./item-data";
import { about, kept, usable, type Job } from "./job";
import { reportItems, reportPerson } from "./missing-data";
import { settle } from "./reconcile-totals";
import type { Basis } from "./setting-differences";
import { statsOf } from "./stats";

/** An actor, with the vehicles that it owns. */
export interface Household {
  actor: Source;
  vehicles: Source[];
  /** For a person. */
  basis?: Basis;
}

/** Each is an actor, so a file's "1,000 drones" would flood a world. */
const MOST_ALIKE = 20;

const CASTERS: readonly Talent[] = ["magician", "aspected", "mysticAdept"];

/** Where the file does not say what drain is resisted with, it is the higher of Logic and Charisma. */
function drainAttributeOf(
  { tradition: name = "", figures }: Dossier,
  { attributes }: Pick<Stats, "attributes">,
): Attribute {
  const told = figures["tradition.attribute"];
  const higher = attributes.charisma.base > attributes.logic.base ? "charisma" : "logic";
  return isOneOf(ATTRIBUTES, told) ? told : (traditions[traditionFrom(name) ?? ""]?.attribute ?? higher);
}

function traditionOf(dossier: Dossier, character: Character, job: Job): object {
  const [{ tradition: name = "", figures }, { talent, attributes }] = [dossier, character];
  const known = traditionFrom(name);
  const told = figures["tradition.attribute"];
  if (known && (!told || told === traditions[known]?.attribute)) return { tradition: { id: known } };
  const isCaster = CASTERS.includes(talent);
  if (!name && !told && !isCaster) return {};
  const attribute = drainAttributeOf(dossier, character);
  if (!told && isCaster) {
    const data = {
      name,
      attribute: attributeLabel(attribute),
      pool: dossier.drain ?? attributes.willpower.value + attributes[attribute].value,
    };
    job.warnings.push(phrase(`SR6.Import.Warning.${name ? "unknownTradition" : "tradition"}`, data));
  }
  if (!name && attribute === "logic") return {};
  return { tradition: !name && attribute === "charisma" ? { id: "shamanic" } : { id: "", name, attribute } };
}

interface Person {
  system: Source["system"];
  /** The item for what their own do not explain. */
  more: Source[];
  basis?: Basis;
}

function personOf(dossier: Dossier, held: Belonging[], job: Job): Person {
  const items = held.map(({ item }) => item);
  const stats = statsOf(dossier, items, job);
  // A stated drain pool is measured with the tradition's attribute.
  if (dossier.drain !== undefined) stats.tradition = { id: "", name: "", attribute: drainAttributeOf(dossier, stats) };
  discountTraits(held, stats.metatype, dossier.isSave);
  const { more, settings, character } = settle(dossier, stats, held, job);
  reportPerson(dossier, held, character, job);
  const { block, metatype, talent, attributes, skills } = stats;
  const edge = { value: isGrunt(block) ? block.professionalRating : attributes.edge.base };
  return {
    system: {
      ...block,
      ...(block && dossier.move && { move: dossier.move }),
      ...traditionOf(dossier, character, job),
      metatype,
      talent,
      attributes,
      skills,
      edge,
    },
    more,
    basis: { stats, items: [...items, ...more], settings, isPrinted: dossier.isPrinted === true },
  };
}

/** The compendium's actor that a vehicle, a spirit or a sprite is one of. */
async function modelOf({ type, name, model, id, variant }: Dossier, job: Job): Promise<Source | undefined> {
  if (type === "character" || type === "npc" || type === "host") return undefined;
  const match = job.find({ type, name: model || name, id, variant });
  if (!match) job.unmatched.push(model || name);
  return match && { ...(await job.load(match.entry)), _stats: { compendiumSource: match.entry.uuid } };
}

function tokenOf({ type, keepsakes }: Dossier, name: string, model?: Source): object {
  const own = { ...usualToken(type), ...(typeof model?.prototypeToken === "object" && model.prototypeToken), name };
  const token = toMerged(own, keepsakes?.prototypeToken ?? {});
  // Other systems leave a player's token unlinked and blind unless someone sees to it.
  return type === "character" ? toMerged(token, usualToken(type)) : token;
}

async function vehiclesOf(listings: Listing[], job: Job): Promise<Source[]> {
  const made: Source[] = [];
  for (const listing of listings) {
    const { name, isUnnamed, parts = [], figures = {} } = listing;
    const wanted = Math.max(1, Math.floor(Number(figures.quantity)) || 1);
    const count = Math.min(wanted, MOST_ALIKE);
    job.copies.addVehicles(count, made.length + count);
    job.copies.add(listing, count - 1);
    const blank = { attributes: {}, skills: [], totals: {}, warnings: [] };
    const { actor, vehicles } = await householdOf(
      { ...listing, ...blank, type: "vehicle", figures, listings: parts },
      job,
      isUnnamed,
    );
    if (wanted > MOST_ALIKE) job.warnings.push(phrase("SR6.Import.Warning.fleet", { name, limit: MOST_ALIKE }));
    made.push(...Array.from({ length: count }, () => actor), ...vehicles);
    // Those that it carries have been counted, but not as its owner's.
    job.copies.addVehicles(0, made.length);
  }
  return made;
}

/** The second of a name gets a 2. */
export function numbered(vehicles: Source[]): Source[] {
  const seen = new Map<string, number>();
  return vehicles.map((vehicle) => {
    const number = (seen.get(vehicle.name) ?? 0) + 1;
    seen.set(vehicle.name, number);
    const name = number > 1 ? `${vehicle.name} ${number}` : vehicle.name;
    return toMerged(vehicle, { name, prototypeToken: { name } });
  });
}

export async function householdOf(dossier: Dossier, job: Job, isUnnamed = false): Promise<Household> {
  const { type, description, covered } = dossier;
  for (const warning of dossier.warnings) job.warnings.push(warning);
  const model = await modelOf(dossier, job);
  const name = (isUnnamed && model?.name) || dossier.name || job.say(phrase(`TYPES.Actor.${type}`));
  const host = type === "vehicle" ? type : undefined;
  const { held, vehicles } = await belongingsOf(dossier.listings, job, model?.items, host);
  for (const item of covered ? held.flatMap((one) => withAddOns(one.item)) : [])
    dropModifiers(item, (target) => covered?.includes(target) === true);

  if (dossier.isPrinted) job.warnings.push(...held.flatMap(({ item }) => reachWarning(item) ?? []));
  const isPerson = type === "character" || type === "npc";
  const { system, more, basis }: Person = isPerson
    ? personOf(dossier, held, job)
    : { system: omit(model?.system ?? {}, ["drive", "tallies"]), more: [] };
  reportItems(dossier, job);
  if (type === "vehicle" && !model) Object.assign(system, vehicleClassFrom(dossier.kind ?? ""));
  if (type === "vehicle" && !model && dossier.figures.body === undefined)
    job.warnings.push(about(name, phrase("SR6.Import.Warning.vehicle")));
  // A copy of a type is no type itself.
  if (!isPerson && type !== "vehicle") Object.assign(system, { summonable: false });
  for (const [path, value] of usable(dossier, ACTOR_FIGURES[type], job)) set(system, path, value);
  if (description) Object.assign(system, { biography: description });

  const flags = { shadowrun6e: { imported: true } };
  const actor: Source = {
    ...{ name, type, system, prototypeToken: tokenOf(dossier, name, model) },
    ...(model && { img: model.img, _stats: model._stats }),
    ...kept(dossier.keepsakes),
    items: [...held.map(({ item }) => item), ...more].map((item) => ({ ...item, flags })),
    flags: { shadowrun6e: { importedAs: fold(name) } },
  };
  if (dossier.owner) Object.assign(system, { owner: `Actor.${dossier.owner}` });
  return { actor, vehicles: numbered(await vehiclesOf(vehicles, job)), basis };
}

/** The vehicles as those of the actor with this id. Theirs follow from it, so that the next import finds them. */
export function fleetOf(vehicles: readonly Source[], ownerId: string): Source[] {
  const owner = `Actor.${ownerId}`;
  const belonging = {
    system: { owner, matrix: { master: owner } },
    prototypeToken: { ...usualToken("character"), bar2: { attribute: null } },
  };
  return vehicles.map((vehicle) => ({ ...toMerged(vehicle, belonging), _id: derivedId(`${ownerId}.${vehicle.name}`) }));
}

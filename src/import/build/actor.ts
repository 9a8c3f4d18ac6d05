// Builds an actor and its vehicles from a `ParsedActor`.

import { omit, toMerged } from "es-toolkit";
import { set } from "es-toolkit/compat";
import { actorFieldsOf } from "../../rules/character/actor-types";
import { attributeLabel, ATTRIBUTES, type Attribute, type Talent } from "../../rules/character/attributes";
import { traditions } from "../../rules/character/awakening";
import type { Character, CharacterStats } from "../../rules/character/character";
import { isGrunt } from "../../rules/character/stat-block";
import { foldCaseAndAccents, phrase } from "../../rules/core/text";
import type { DocumentSource } from "../../rules/util/document-source";
import { derivedId } from "../../rules/util/ids";
import { isOneOf } from "../../rules/util/lists";
import { defaultToken } from "../../rules/util/token-defaults";
import { attackRatingWarning } from "../formats/stat-blocks/unread-text";
import { vehicleClassFrom } from "../match/categories";
import { traditionFrom } from "../match/vocabulary";
import { blankActor, type ParsedActor, type ParsedItem } from "../parsed-actor";
import { buildItems, discountMetatypeTraits } from "./actor-items";
import { dropTargets } from "./item-data";
import { validFields, validPreservedFields, withSubject, type BuiltItem, type ImportJob } from "./job";
import { characterGaps, reportItemGaps } from "./missing-data";
import { reconcileTotals } from "./reconcile-totals";
import type { DerivationInput } from "./setting-differences";
import { buildStats } from "./stats";

/** An actor, with the vehicles that it owns. */
export interface ActorWithVehicles {
  actor: DocumentSource;
  vehicles: DocumentSource[];
  /** Set only for a character or an NPC. */
  basis?: DerivationInput;
}

/** Each vehicle becomes an actor, so a file's "1,000 drones" would flood a world. */
const MOST_IDENTICAL_VEHICLES = 20;

const CASTERS: readonly Talent[] = ["magician", "aspected", "mysticAdept"];

/** The attribute that resists drain: the file's, or else the tradition's, or else the higher of Logic and Charisma. */
function drainAttributeOf(parsed: ParsedActor, { attributes }: Pick<CharacterStats, "attributes">): Attribute {
  const { tradition: name = "", figures } = parsed;
  const told = figures["tradition.attribute"];
  const higher = attributes.charisma.base > attributes.logic.base ? "charisma" : "logic";
  return isOneOf(ATTRIBUTES, told) ? told : (traditions[traditionFrom(name) ?? ""]?.attribute ?? higher);
}

function traditionOf(parsed: ParsedActor, character: Character, job: ImportJob): object {
  const [{ tradition: name = "", figures }, { talent, attributes }] = [parsed, character];
  const known = traditionFrom(name);
  const told = figures["tradition.attribute"];
  if (known && (!told || told === traditions[known]?.attribute)) return { tradition: { id: known } };
  const isCaster = CASTERS.includes(talent);
  if (!name && !told && !isCaster) return {};
  const attribute = drainAttributeOf(parsed, character);
  if (!told && isCaster) {
    const pool = parsed.drain ?? attributes.willpower.value + attributes[attribute].value;
    const data = { name, attribute: attributeLabel(attribute), pool };
    job.warnings.push(phrase(`SR6.Import.Warning.${name ? "unknownTradition" : "tradition"}`, data));
  }
  if (!name && attribute === "logic") return {};
  return { tradition: !name && attribute === "charisma" ? { id: "shamanic" } : { id: "", name, attribute } };
}

interface Person {
  system: DocumentSource["system"];
  /** The remainder item, if the actor's own items do not explain all of the file's totals. */
  more: DocumentSource[];
  basis?: DerivationInput;
}

function personOf(parsed: ParsedActor, held: BuiltItem[], job: ImportJob): Person {
  const items = held.map(({ item }) => item);
  const stats = buildStats(parsed, items, job);
  // A stated drain pool is measured with the tradition's attribute.
  if (parsed.drain !== undefined) stats.tradition = { id: "", name: "", attribute: drainAttributeOf(parsed, stats) };
  discountMetatypeTraits(held, stats.metatype, parsed.isSave);
  const { more, settings, character } = reconcileTotals(parsed, stats, held, job);
  job.warnings.push(...characterGaps(parsed, held, character, job));
  const { block, metatype, talent, attributes, skills } = stats;
  const edge = { value: isGrunt(block) ? block.professionalRating : attributes.edge.base };
  const own = { ...block, ...(block && parsed.move && { move: parsed.move }), ...traditionOf(parsed, character, job) };
  const basis = { stats, items: [...items, ...more], settings, isPrinted: parsed.isPrinted === true };
  return { system: { ...own, metatype, talent, attributes, skills, edge }, more, basis };
}

/** The compendium actor that a vehicle, a spirit or a sprite is based on. */
async function modelOf(parsed: ParsedActor, job: ImportJob): Promise<DocumentSource | undefined> {
  const { type, name, model, id, variant } = parsed;
  if (type === "character" || type === "npc" || type === "host") return undefined;
  const match = job.find({ type, name: model || name, id, variant });
  if (!match) job.unmatched.push(model || name);
  return match && { ...(await job.load(match.entry)), _stats: { compendiumSource: match.entry.uuid } };
}

function tokenOf({ type, preserved }: ParsedActor, name: string, model?: DocumentSource): object {
  const own = { ...defaultToken(type), ...(typeof model?.prototypeToken === "object" && model.prototypeToken), name };
  const token = toMerged(own, preserved?.prototypeToken ?? {});
  // Other systems leave a player's token unlinked and without vision, unless a user has changed that.
  return type === "character" ? toMerged(token, defaultToken(type)) : token;
}

async function vehiclesOf(listings: ParsedItem[], job: ImportJob): Promise<DocumentSource[]> {
  const made: DocumentSource[] = [];
  for (const listing of listings) {
    const { name, isUnnamed, parts = [], figures = {} } = listing;
    const wanted = Math.max(1, Math.floor(Number(figures.quantity)) || 1);
    const count = Math.min(wanted, MOST_IDENTICAL_VEHICLES);
    job.copies.addVehicles(count, made.length + count);
    job.copies.add(listing, count - 1);
    const vehicle = { ...blankActor("vehicle", name), ...listing, type: "vehicle" as const, figures, listings: parts };
    const { actor, vehicles } = await buildActor(vehicle, job, isUnnamed);
    if (wanted > MOST_IDENTICAL_VEHICLES)
      job.warnings.push(phrase("SR6.Import.Warning.fleet", { name, limit: MOST_IDENTICAL_VEHICLES }));
    made.push(...Array.from({ length: count }, () => actor), ...vehicles);
    // The vehicles that this one carries are in the file's total already, but still count against the owner's limit.
    job.copies.addVehicles(0, made.length);
  }
  return made;
}

/** Numbers vehicles that share a name: the second "Roto-Drone" becomes "Roto-Drone 2". */
export function numberDuplicateNames(vehicles: DocumentSource[]): DocumentSource[] {
  const seen = new Map<string, number>();
  return vehicles.map((vehicle) => {
    const number = (seen.get(vehicle.name) ?? 0) + 1;
    seen.set(vehicle.name, number);
    const name = number > 1 ? `${vehicle.name} ${number}` : vehicle.name;
    return toMerged(vehicle, { name, prototypeToken: { name } });
  });
}

export async function buildActor(parsed: ParsedActor, job: ImportJob, isUnnamed = false): Promise<ActorWithVehicles> {
  const { type, description, covered } = parsed;
  for (const warning of parsed.warnings) job.warnings.push(warning);
  const model = await modelOf(parsed, job);
  const name = (isUnnamed && model?.name) || parsed.name || job.say(phrase(`TYPES.Actor.${type}`));
  const parent = type === "vehicle" ? type : undefined;
  const { held, vehicles } = await buildItems(parsed.listings, job, model?.items, parent);
  for (const { item } of held) dropTargets(item, covered);

  if (parsed.isPrinted) job.warnings.push(...held.flatMap(({ item }) => attackRatingWarning(item) ?? []));
  const isPerson = type === "character" || type === "npc";
  const { system, more, basis }: Person = isPerson
    ? personOf(parsed, held, job)
    : { system: omit(model?.system ?? {}, ["drive", "tallies"]), more: [] };
  reportItemGaps(parsed, job);
  if (type === "vehicle" && !model) Object.assign(system, vehicleClassFrom(parsed.kind ?? ""));
  if (type === "vehicle" && !model && parsed.figures.body === undefined)
    job.warnings.push(withSubject(name, phrase("SR6.Import.Warning.vehicle")));
  // A copy of a compendium's spirit or sprite type is not itself a type to summon.
  if ("summonable" in actorFieldsOf(type)) system.summonable = false;
  for (const [path, value] of validFields(parsed, actorFieldsOf(type), job)) set(system, path, value);
  if (description) system.biography = description;

  const flags = { shadowrun6e: { imported: true } };
  const actor: DocumentSource = {
    ...{ name, type, system, prototypeToken: tokenOf(parsed, name, model) },
    ...(model && { img: model.img, _stats: model._stats }),
    ...validPreservedFields(parsed.preserved),
    items: [...held.map(({ item }) => item), ...more].map((item) => ({ ...item, flags })),
    flags: { shadowrun6e: { importedAs: foldCaseAndAccents(name) } },
  };
  if (parsed.owner) system.owner = `Actor.${parsed.owner}`;
  return { actor, vehicles: numberDuplicateNames(await vehiclesOf(vehicles, job)), basis };
}

/** Gives the vehicles to the actor with this id. Their ids are derived from it, so that the next import finds them. */
export function asOwnedVehicles(vehicles: readonly DocumentSource[], ownerId: string): DocumentSource[] {
  const owner = `Actor.${ownerId}`;
  const belonging = {
    system: { owner, matrix: { master: owner } },
    prototypeToken: { ...defaultToken("character"), bar2: { attribute: null } },
  };
  return vehicles.map((vehicle) => ({ ...toMerged(vehicle, belonging), _id: derivedId(`${ownerId}.${vehicle.name}`) }));
}

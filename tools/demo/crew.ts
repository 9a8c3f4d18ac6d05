// Ties a world's vehicles to those who own them, drive them and ride in them.
import * as v from "valibot";
import { Failure } from "../failure.ts";
import { assertUnique, fields, parseSource } from "../sources.ts";
import { actorNamed, type WorldActor } from "./actor.ts";
import { idOf } from "./documents.ts";
import type { ActorSource, CrewSource } from "./source.ts";

type Crew = CrewSource & { hostile?: boolean };

function uuidOf({ _id }: WorldActor): string {
  return `Actor.${_id}`;
}

/** What the source's own `system` says there is kept. */
function fillIn({ name, system }: WorldActor, field: string, values: object): void {
  system[field] = { ...values, ...parseSource(v.optional(fields), system[field], `${name}: system.${field}`) };
}

function seatedBy({ driver, aboard = [] }: Crew): string[] {
  return [...new Set(driver === undefined ? aboard : [driver, ...aboard])];
}

function handOver(vehicle: WorldActor, owner: WorldActor, keepsSide: boolean): void {
  vehicle.system.owner = uuidOf(owner);
  fillIn(vehicle, "matrix", { master: uuidOf(owner) });
  vehicle.ownership = structuredClone(owner.ownership);
  if (!keepsSide) vehicle.prototypeToken.disposition = owner.prototypeToken.disposition;
}

function assignCrew(vehicle: WorldActor, crew: Crew, actors: readonly WorldActor[]): void {
  const { owner, driver, aboard, hostile } = crew;
  if (vehicle.type !== "vehicle" && (owner ?? driver ?? aboard) !== undefined) {
    throw new Failure(`${vehicle.name} is no vehicle, and has no owner, driver or passengers.`);
  }
  if (owner !== undefined) handOver(vehicle, actorNamed(owner, actors), hostile !== undefined);
  if (driver !== undefined)
    fillIn(vehicle, "drive", { controller: uuidOf(actorNamed(driver, actors)), mode: "manual" });
  for (const name of seatedBy(crew)) actorNamed(name, actors).system.riding = uuidOf(vehicle);
}

/** Takes a runner's vehicles out of their flag, as actors of the world. */
export function emptyGarage(owner: WorldActor): WorldActor[] {
  const garage = owner.flags?.shadowrun6e.garage ?? [];
  delete owner.flags?.shadowrun6e.garage;
  return garage.map((entry) => {
    const vehicle = { ...entry, _id: idOf("Actor", entry.name), folder: owner.folder };
    handOver(vehicle, owner, false);
    return vehicle;
  });
}

/** Changes the `actors`, which are in the order of their `sources`. */
export function assignCrews(sources: readonly ActorSource[], actors: readonly WorldActor[]): void {
  const crews = sources.map((source): Crew => ("from" in source || source.type === "vehicle" ? source : {}));
  assertUnique("passenger", crews.flatMap(seatedBy));
  for (const [index, actor] of actors.entries()) assignCrew(actor, crews[index] ?? {}, actors);
}

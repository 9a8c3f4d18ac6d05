// The parts of a sheet that only a host, IC or a sprite has.

import { actorsRelatedTo, worldActorsWith } from "../../data/actors/actor-index";
import { actorDataOf } from "../../data/actors/models";
import { summonedBy } from "../../data/actors/summoned";
import { masterOf, matrixDataOf, storedAccessOf, wouldLoopNetwork } from "../../data/matrix/icons";
import type { HostData, MatrixEntityData } from "../../data/matrix/matrix-actors";
import { actorAt } from "../../foundry/documents";
import { localize } from "../../foundry/localize";
import { compendiumLookup } from "../../play/actions/compendium-lookup";
import { characterOf } from "../../play/actions/participants";
import { choosableActors, shownActor, type ShownActor } from "../../play/secrets/knowledge";
import { MATRIX_ATTRIBUTES } from "../../rules/character/persona";
import { phrase } from "../../rules/core/text";
import { defenseAttributeLabel } from "../../rules/matrix/defense";
import { DEFENSE_ATTRIBUTES } from "../../rules/matrix/resonance/complex-form";
import { actorField, lazyChoices } from "../common/actor-select";
import { blankChoice, numberField, type Field, type SelectChoice } from "../common/fields";
import { fieldsOf } from "../common/schema-fields";
import { joinWithDots, registerTemplates } from "../common/templates";
import type { ActorTypeView } from "../sheets/actor/registry";
import type { ActionView, ActorRow } from "../sheets/actor/row-types";

registerTemplates(
  import.meta.glob<string>(["/templates/character/construct.hbs"], { query: "?raw", import: "default", eager: true }),
);

export interface HostView {
  actions: ActionView[];
  lists: { list: string; label: string; held: SelectChoice[]; offered: SelectChoice[]; picker?: string }[];
  groups: { label: string; rows: ActorRow[] }[];
}

function actorChoices(actors: SR6Actor[]): (SelectChoice & ShownActor)[] {
  const shown = actors.flatMap((actor) => shownActor(actor) ?? []);
  return shown.map((one) => ({ ...one, value: one.uuid, label: one.name }));
}

function hostFields(host: HostData): Field[] {
  const { parent } = host;
  return fieldsOf(host, [
    "rating",
    ["entry", "SR6.Access"],
    actorField({
      of: parent.uuid,
      name: "system.matrix.master",
      label: "SR6.Matrix.nestedIn",
      picked: masterOf(parent)?.uuid,
      offer: () => actorChoices(worldActorsWith("host").filter((other) => !wouldLoopNetwork(parent, other.uuid))),
    }),
    "matrix.silent",
    "matrix.alerted",
  ]);
}

/** The fields of a host, IC or a sprite. Undefined for any other actor. */
export function matrixEntityFields(actor: SR6Actor): Field[] | undefined {
  const [host, ic, sprite] = [actorDataOf(actor, "host"), actorDataOf(actor, "ic"), actorDataOf(actor, "sprite")];
  if (host) return hostFields(host);
  if (sprite) return fieldsOf(sprite, ["level", "services", "registered", "key", "summonable"]);
  const names = DEFENSE_ATTRIBUTES.map((value) => ({ value, label: localize(defenseAttributeLabel(value)) }));
  const choices = [blankChoice(), ...names];
  return ic && fieldsOf(ic, ["rating", ["effect", "SR6.IcEffect"], ["against", { choices }], "key", "summonable"]);
}

/** The Matrix attributes replace the usual ones in the header. Each input holds the attribute's offset from the actor's level. */
export function viewOfMatrixEntity({ persona, offsets }: MatrixEntityData): Partial<ActorTypeView> {
  const attributes = MATRIX_ATTRIBUTES.map((id) => ({
    id,
    short: `SR6.Persona.${id}`,
    rating: { ...persona.attributes[id], base: persona.base[id], value: persona.attributes[id].total },
    input: numberField(`system.offsets.${id}`, `SR6.Persona.${id}`, offsets[id], "modifier"),
  }));
  return {
    identity: [],
    attributes,
    ...(persona.kind !== "sprite" && { edge: false, reserves: false }),
    ...(persona.kind === "host" && { monitors: [] }),
  };
}

function visitorsOf({ uuid }: SR6Actor): ActorRow[] {
  return actorsRelatedTo({ uuid }, "link", "inside").flatMap((other) => {
    const { access = "outsider" } = storedAccessOf(other).find(({ network }) => network === uuid) ?? {};
    const { inside, overwatch = 0, silent } = matrixDataOf(other) ?? {};
    const facts = [
      phrase(`SR6.Access.${access}`),
      inside === uuid && phrase("SR6.Matrix.insideIt"),
      silent && phrase("SR6.Matrix.silent"),
      phrase("SR6.Matrix.figure", { label: phrase("SR6.Matrix.overwatch"), value: overwatch }),
    ];
    return access !== "outsider" || inside === uuid ? [{ ...shownActor(other), facts: joinWithDots(facts) }] : [];
  });
}

export function viewOfHost({ parent: host, roster, spiders }: HostData, actions: ActionView[]): HostView {
  const kinds = (compendiumLookup.ic ?? []).map(({ id, name }) => ({ value: id, label: name }));
  const mayGuard = (other: SR6Actor): boolean =>
    ["character", "npc"].includes(other.type) &&
    !spiders.includes(other.uuid) &&
    characterOf(other)?.persona.kind !== "none";
  const { choices, picker } = lazyChoices(`${host.uuid} spiders`, () => actorChoices(choosableActors(mayGuard)));
  const guards = actorChoices(spiders.flatMap((uuid) => actorAt(uuid) ?? []));
  const held = roster.map((value) => kinds.find((kind) => kind.value === value) ?? { value, label: value });
  const offered = kinds.filter(({ value }) => !roster.includes(value));
  const lists = [
    { list: "roster", label: "SR6.Matrix.roster", held, offered },
    { list: "spiders", label: "SR6.Matrix.spiders", held: guards, offered: choices, picker },
  ];
  const groups = [
    { label: "SR6.Matrix.running", rows: actorChoices(summonedBy(host).map(({ parent }) => parent)) },
    { label: "SR6.Matrix.visitors", rows: game.user.isGM ? visitorsOf(host) : [] },
    { label: "SR6.Matrix.within", rows: actorChoices(actorsRelatedTo(host, "master")) },
  ];
  return { actions, lists, groups: groups.filter(({ rows }) => rows.length > 0) };
}

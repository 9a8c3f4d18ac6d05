// The parts of a sheet that only a host, IC or a sprite has.

import { actorsRelatedTo, worldActorsWith } from "../../data/actors/actor-index";
import { summonedBy } from "../../data/actors/summoned";
import { masterOf, matrixDataOf, storedAccessOf, wouldLoopNetwork } from "../../data/matrix/icons";
import { HostData, IcData, SpriteData, type MatrixEntityData } from "../../data/matrix/matrix-actors";
import { actorAt } from "../../foundry/documents";
import { localize } from "../../foundry/localize";
import { compendiumLookup } from "../../play/actions/compendium-lookup";
import { characterOf } from "../../play/actions/participants";
import { choosableActors, shownActor, shownName, type ShownActor } from "../../play/secrets/knowledge";
import { ACCESS_LEVELS } from "../../rules/character/matrix-access";
import { MATRIX_ATTRIBUTES } from "../../rules/character/persona";
import { phrase } from "../../rules/core/text";
import { defenseAttributeLabel } from "../../rules/matrix/defense";
import { DEFENSE_ATTRIBUTES, IC_EFFECTS } from "../../rules/matrix/resonance/complex-form";
import {
  checkField,
  localizedChoices,
  numberField,
  selectField,
  textField,
  type Field,
  type SelectChoice,
} from "../common/fields";
import { actorField, lazyChoices } from "../common/lazy-selects";
import type { ActionView } from "../sheets/actor/character-view";
import { joinWithDots } from "../sheets/actor/item-rows";

type Actor = Actor.Implementation;

function actorChoices(actors: Actor[]): (SelectChoice & ShownActor)[] {
  return actors
    .flatMap((actor) => shownActor(actor) ?? [])
    .map((one) => ({ ...one, value: one.uuid, label: one.name }));
}

function hostFields({ rating, entry, matrix, parent }: HostData): Field[] {
  const master = masterOf(parent);
  return [
    numberField("system.rating", "SR6.Dialog.rating", rating, "level"),
    selectField("system.entry", "SR6.Matrix.entry", entry, localizedChoices(ACCESS_LEVELS, "SR6.Access")),
    actorField({
      ...{ of: parent.uuid, name: "system.matrix.master", label: "SR6.Matrix.nestedIn" },
      none: localize(phrase("SR6.None")),
      picked: master ? { value: master.uuid, label: shownName(master) } : undefined,
      offer: () => actorChoices(worldActorsWith("host").filter((other) => !wouldLoopNetwork(parent, other.uuid))),
    }),
    checkField("system.matrix.silent", phrase("SR6.Matrix.runsSilent"), matrix.silent),
    checkField("system.matrix.alerted", phrase("SR6.Matrix.isAlerted"), matrix.alerted),
  ];
}

export function matrixEntityFields(system: MatrixEntityData): Field[] {
  if (system instanceof HostData) return hostFields(system);
  const guards = [
    ...localizedChoices([], "", "SR6.None"),
    ...DEFENSE_ATTRIBUTES.map((value) => ({ value, label: localize(defenseAttributeLabel(value)) })),
  ];
  const own =
    system instanceof IcData
      ? [
          numberField("system.rating", "SR6.Matrix.hostRating", system.rating, "level"),
          selectField("system.effect", "SR6.Matrix.onHit", system.effect, localizedChoices(IC_EFFECTS, "SR6.IcEffect")),
          selectField("system.against.first", "SR6.Dialog.opposedBy", system.against.first, guards),
          selectField("system.against.second", "SR6.Dialog.opposedPlus", system.against.second, guards),
        ]
      : [
          numberField("system.level", "SR6.Matrix.level", system.construct.level, "level"),
          numberField("system.services", "SR6.Matrix.tasksOwed", system.services),
          checkField(
            "system.registered",
            phrase("SR6.Matrix.isRegistered"),
            system instanceof SpriteData && system.registered,
          ),
        ];
  return [
    ...own,
    textField("system.key", "SR6.Magic.spiritKey", system.key),
    checkField("system.summonable", phrase("SR6.Matrix.isType"), system.summonable),
  ];
}

/**
 * The Matrix attributes, which replace the usual ones in the sheet's header. Each input holds the attribute's offset from
 * the actor's level.
 */
export function matrixEntityAttributes({ persona, offsets }: MatrixEntityData): object[] {
  return MATRIX_ATTRIBUTES.map((id) => {
    const [base, value] = [persona.base[id], persona.attributes[id].total];
    const input = numberField(`system.offsets.${id}`, `SR6.Persona.${id}`, offsets[id], "modifier");
    return {
      id,
      short: `SR6.Persona.${id}`,
      rating: { ...persona.attributes[id], base, value },
      augmented: value !== base,
      lowered: value < base,
      input,
    };
  });
}

function visitorsOf({ uuid }: Actor): object[] {
  return actorsRelatedTo({ uuid }, "link", "inside").flatMap((other) => {
    const { access = "outsider" } = storedAccessOf(other).find(({ network }) => network === uuid) ?? {};
    const { inside, overwatch = 0, silent } = matrixDataOf(other) ?? {};
    const facts = [
      phrase(`SR6.Access.${access}`),
      ...(inside === uuid ? [phrase("SR6.Matrix.insideIt")] : []),
      ...(silent ? [phrase("SR6.Matrix.silent")] : []),
      phrase("SR6.Matrix.figure", { label: phrase("SR6.Matrix.overwatch"), value: overwatch }),
    ];
    return access !== "outsider" || inside === uuid ? [{ ...shownActor(other), facts: joinWithDots(facts) }] : [];
  });
}

export function viewOfHost({ parent: host, roster, spiders }: HostData, actions: ActionView[]): object {
  const kinds = (compendiumLookup.ic ?? []).map(({ id, name }) => ({ value: id, label: name }));
  const mayGuard = (other: Actor): boolean =>
    ["character", "npc"].includes(other.type) &&
    !spiders.includes(other.uuid) &&
    characterOf(other)?.persona.kind !== "none";
  const { choices: offered, picker } = lazyChoices(`${host.uuid} spiders`, () =>
    actorChoices(choosableActors(mayGuard)),
  );
  return {
    actions,
    lists: [
      {
        list: "roster",
        label: "SR6.Matrix.roster",
        held: roster.map((value) => kinds.find((kind) => kind.value === value) ?? { value, label: value }),
        offered: kinds.filter(({ value }) => !roster.includes(value)),
      },
      {
        list: "spiders",
        label: "SR6.Matrix.spiders",
        held: actorChoices(spiders.flatMap((uuid) => actorAt(uuid) ?? [])),
        offered,
        picker,
      },
    ],
    groups: [
      { label: "SR6.Matrix.running", rows: actorChoices(summonedBy(host).map(({ parent }) => parent)) },
      { label: "SR6.Matrix.visitors", rows: game.user.isGM ? visitorsOf(host) : [] },
      { label: "SR6.Matrix.within", rows: actorChoices(actorsRelatedTo(host, "master")) },
    ].filter(({ rows }) => rows.length > 0),
  };
}

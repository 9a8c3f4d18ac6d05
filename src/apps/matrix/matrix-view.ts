// The Matrix panel of a sheet: the persona, its programs and devices, and its sprites.

import type { ActorData } from "../../data/actors/character";
import { summonedBy } from "../../data/actors/summoned";
import { HostData, MatrixEntityData, SpriteData } from "../../data/matrix/matrix-actors";
import { ProgramData } from "../../data/matrix/program";
import { actorAt } from "../../foundry/documents";
import { localize } from "../../foundry/localize";
import { matrixActorsSeenBy, matrixParticipantOf } from "../../play/matrix/visible-icons";
import { shownActor, shownName } from "../../play/secrets/knowledge";
import { isInVR, MATRIX_ATTRIBUTES, matrixBoxes } from "../../rules/character/persona";
import { phrase, type Text } from "../../rules/core/text";
import { isSwitchedOff, needsRepair } from "../../rules/matrix/actions/devices";
import { interfaceModesOf } from "../../rules/matrix/actions/persona-setup";
import { CONVERGENCE, OVERWATCH_WARNING } from "../../rules/matrix/disconnect";
import { isOnline, type MatrixParticipant } from "../../rules/matrix/network";
import { gainsOverwatch } from "../../rules/matrix/overwatch";
import { slavesOf } from "../../rules/matrix/visibility";
import { localizedChoices, numberField, selectField, type Field } from "../common/fields";
import { viewOfSustained } from "../magic/magic-view";
import type { CharacterView } from "../sheets/actor/character-view";
import { joinWithDots, type ItemRows } from "../sheets/actor/item-rows";
import { MATRIX_SECTIONS } from "../sheets/actor/panel-visibility";
import { timeUntil } from "../sheets/actor/status-view";
import { viewOfHost } from "./host-view";
import { factsOfIcon, viewOfVisibleIcons, type MatrixSelection } from "./icons-view";

export function spriteFacts({ level, services, registered, summoner, until }: SpriteData): Text[] {
  return [
    phrase("SR6.Matrix.levelFigure", { level }),
    ...(summoner ? [phrase("SR6.Matrix.tasks", { count: services })] : []),
    ...(registered
      ? [phrase("SR6.Matrix.isRegistered")]
      : summoner
        ? [phrase("SR6.Magic.leavesIn", { time: timeUntil(until) })]
        : []),
  ];
}

/** The Overwatch Score. Only the GM sees it, unless a program shows it to the player. */
function viewOfOverwatch(system: ActorData, own: MatrixParticipant): object | undefined {
  const { overwatch: total } = system.matrix;
  const isShown =
    gainsOverwatch(own) &&
    system.persona.hacks &&
    (game.user.isGM || system.modifiers.cause("showsOverwatch") !== undefined);
  const field = {
    ...numberField("system.matrix.overwatch", "SR6.Matrix.overwatch", total, "count"),
    locked: !game.user.isGM,
  };
  return isShown ? { field, isNear: total >= OVERWATCH_WARNING, limit: CONVERGENCE } : undefined;
}

function settingsOf(system: ActorData, isEditing: boolean): Field[] {
  const { matrix, persona, submersion, parent } = system;
  const canJoin = persona.slaves > 0 && !system.construct;
  const networks = canJoin
    ? matrixActorsSeenBy(parent).filter(
        ({ actor, node }) =>
          node.character.persona.slaves > 0 && !node.character.vehicle && (game.user.isGM || actor.hasPlayerOwner),
      )
    : [];
  const masters = new Map(networks.map(({ node }) => [node.uuid, node.network().name]));
  const master = actorAt(matrix.master);
  if (master) masters.set(master.uuid, shownName(master));
  return [
    numberField("system.matrix.noise", "SR6.Matrix.ownNoise", matrix.noise),
    ...(masters.size > 0 && canJoin
      ? [
          selectField("system.matrix.master", "SR6.Matrix.slavedTo", master?.uuid, [
            ...localizedChoices([], "", "SR6.None"),
            ...[...masters].map(([value, label]) => ({ value, label })),
          ]),
        ]
      : []),
    ...(isEditing && persona.kind === "living"
      ? [numberField("system.submersion", "SR6.Persona.submersion", submersion)]
      : []),
  ];
}

function viewOfPersona(system: ActorData, own: MatrixParticipant, isEditing: boolean): object {
  const { persona, matrix, parent } = system;
  const { kind, mode, attributes, devices, programs, grade } = persona;
  const { icons, within, post } = own.network();
  const main = icons.find(({ id }) => id === devices[0]);
  const owned = parent.items.contents.flatMap(({ system: one }) =>
    one instanceof ProgramData && one.takesSlot && one.isInUse ? [one] : [],
  );
  const chosen = kind === "living" || isInVR(persona) ? mode : "ar";
  const isPerson = !system.construct;
  return {
    title: main?.name ?? phrase(kind === "living" ? "SR6.Matrix.living" : "SR6.Matrix.persona"),
    modes:
      isPerson &&
      interfaceModesOf(kind).map((way) => ({
        label: `SR6.Interface.${way}`,
        options: JSON.stringify({ way }),
        isOn: way === chosen,
      })),
    canHide: kind !== "ic",
    silent: matrix.silent,
    canConfigure: isPerson,
    figures: [
      ...(isPerson
        ? MATRIX_ATTRIBUTES.map((id) => ({
            label: `SR6.Persona.${id}`,
            short: `SR6.PersonaShort.${id}`,
            sum: attributes[id],
          }))
        : []),
      ...(kind === "ic"
        ? []
        : [{ label: "SR6.Target.matrixAttack", short: "SR6.PersonaShort.attackRating", sum: persona.attackRating }]),
      { label: "SR6.Target.matrixDefense", short: "SR6.PersonaShort.defenseRating", sum: persona.defenseRating },
    ],
    facts: [
      phrase("SR6.Matrix.figure", { label: phrase("SR6.Persona.deviceRating"), value: persona.deviceRating }),
      ...(main ? [phrase("SR6.Matrix.boxes", { damage: main.damage, max: matrixBoxes(main.rating) })] : []),
      ...(system instanceof SpriteData ? spriteFacts(system).slice(1) : []),
      ...(grade > 0 ? [phrase("SR6.Matrix.gradeFigure", { grade })] : []),
      ...((within ?? post) ? [phrase("SR6.Matrix.insideOf", { name: (within ?? post)?.name ?? "" })] : []),
    ],
    overwatch: viewOfOverwatch(system, own),
    fields: kind === "ic" ? [] : settingsOf(system, isEditing),
    programs: owned.length > 0 && {
      label: phrase("SR6.Matrix.programsFigure", { running: programs.running.length, max: programs.max }),
      all: owned.map(({ actionId, active, crashed, reminder, parent: { id, name } }) => {
        const isIdle = active && !programs.running.some((program) => program.id === id);
        const hint = crashed ? phrase("SR6.Matrix.crashes", { name }) : isIdle ? phrase("SR6.Matrix.idle") : reminder;
        return { id: actionId, name, active, isIdle, hint: localize(hint) };
      }),
    },
  };
}

function viewOfDevices(own: MatrixParticipant): object {
  const { persona } = own.character;
  const slaves = slavesOf(own);
  const { icons, members } = own.network();
  const devices = icons.filter(
    (icon) => icon.kind !== "file" && (icon.wireless || needsRepair(icon) || isSwitchedOff(icon)),
  );
  return {
    count: phrase("SR6.Matrix.slavesFigure", { slaved: slaves.length + members, max: persona.slaves }),
    all: devices.map((icon) => ({
      ...icon,
      facts: joinWithDots(factsOfIcon(icon)),
      options: JSON.stringify({ icon: icon.id }),
      slaving: persona.slaves > 0 &&
        isOnline(icon) &&
        !persona.devices.includes(icon.id) && {
          isOn: slaves.includes(icon.id),
          isFull: !icon.apart && !slaves.includes(icon.id),
        },
      isOff: isSwitchedOff(icon),
      isBroken: needsRepair(icon),
    })),
  };
}

/** The Matrix item sections that a character has a use for. Any other section shows only while it has items. */
function sectionsFor(
  { persona: { kind, grade }, block }: ActorData,
  isEditing: boolean,
): Record<(typeof MATRIX_SECTIONS)[number], boolean> {
  return {
    complexForm: kind === "living" && (isEditing || !block),
    spritePower: kind === "sprite",
    echo: grade > 0,
    device: kind === "host",
    file: kind === "host" || isEditing,
  };
}

export function viewOfMatrix(
  system: ActorData,
  view: CharacterView,
  rows: ItemRows,
  isEditing: boolean,
  chosen: Partial<MatrixSelection>,
): object {
  const actor = system.parent;
  const { kind } = system.persona;
  const wanted = sectionsFor(system, isEditing);
  const types = MATRIX_SECTIONS.filter(
    (type) => wanted[type] || (type !== "device" && actor.items.some((item) => item.type === type)),
  );
  // A host, IC or sprite has no gear tab, so all its items are listed here. A host's cameras and guns can be of any item
  // type.
  const carried = system.construct ? actor.items.contents.map(({ type }) => type) : [];
  // An actor in a compendium is not in the Matrix.
  const own = actor.pack ? undefined : matrixParticipantOf(actor);
  const isHost = system instanceof HostData;
  const isIn = own && kind !== "none" && !isHost;
  return {
    setup: system instanceof MatrixEntityData && (isEditing || isHost) && view.block,
    host: isHost && viewOfHost(system, view.group("host")),
    isOffline: kind === "none",
    persona: isIn && viewOfPersona(system, own, isEditing),
    grid: isIn && viewOfVisibleIcons(actor, system.favourites, chosen),
    devices: own && !system.construct && viewOfDevices(own),
    ...viewOfSustained(actor, view, true),
    sprites: summonedBy(actor).flatMap((sprite) => {
      const seen = shownActor(sprite.parent);
      return seen && sprite instanceof SpriteData ? [{ ...seen, facts: joinWithDots(spriteFacts(sprite)) }] : [];
    }),
    biddings: view.group("sprite"),
    tasking: view.group("tasking"),
    sections: rows.sections(...new Set([...types, ...carried])),
  };
}

// The Matrix panel of a sheet: the persona, its programs and devices, and its sprites.

import { compact } from "es-toolkit";
import type { ActorData } from "../../data/actors/character";
import { actorDataOf } from "../../data/actors/models";
import { summonedBy } from "../../data/actors/summoned";
import { itemsOfType } from "../../data/items/models";
import type { SpriteData } from "../../data/matrix/matrix-actors";
import { actorAt } from "../../foundry/documents";
import { localize } from "../../foundry/localize";
import { loadCompendiumLookup } from "../../play/actions/compendium-lookup";
import { matrixActorsSeenBy, matrixParticipantOf } from "../../play/matrix/visible-icons";
import { shownActor, shownName } from "../../play/secrets/knowledge";
import { isInVR, MATRIX_ATTRIBUTES, matrixBoxes } from "../../rules/character/persona";
import { Sum } from "../../rules/core/breakdown";
import { phrase, type Text } from "../../rules/core/text";
import { Icon } from "../../rules/items/icon";
import { isSwitchedOff, needsRepair } from "../../rules/matrix/actions/devices";
import { interfaceModesOf } from "../../rules/matrix/actions/persona-setup";
import { CONVERGENCE, OVERWATCH_WARNING } from "../../rules/matrix/disconnect";
import { isOnline, type MatrixParticipant } from "../../rules/matrix/network";
import { gainsOverwatch } from "../../rules/matrix/overwatch";
import { slavesOf } from "../../rules/matrix/visibility";
import { blankChoice, numberField, selectField, type Field } from "../common/fields";
import { joinWithDots, registerTemplates, type Maybe } from "../common/templates";
import { viewOfSustained, type SustainedView } from "../magic/sustained-view";
import type { CharacterView } from "../sheets/actor/character-view";
import { itemTypesOn } from "../sheets/actor/item-rows";
import type { ActionButton, ActionView, ActorRow, ItemSection } from "../sheets/actor/row-types";
import { timeUntil } from "../sheets/actor/status-view";
import { matrixEntityFields, viewOfHost, type HostView } from "./host-view";
import { factsOfIcon, viewOfVisibleIcons, type IconsView, type MatrixSelection } from "./icons-view";

registerTemplates(
  import.meta.glob<string>(["/templates/parts/{grid,matrix}.hbs"], { query: "?raw", import: "default", eager: true }),
);

interface PersonaView extends Record<"canHide" | "silent" | "canConfigure", boolean> {
  title: Text;
  modes: Maybe<ActionButton[]>;
  figures: { label: string; short: string; sum: Sum }[];
  facts: Text[];
  overwatch: Maybe<{ field: Field; isNear: boolean; limit: number }>;
  fields: Field[];
  programs: Maybe<{ label: Text; all: { id: string; name: string; active: boolean; isIdle: boolean; hint: string }[] }>;
}

interface DeviceView extends Icon {
  facts: string;
  options: string;
  slaving: Maybe<{ isOn: boolean; isFull: boolean }>;
  isOff: boolean;
  isBroken: boolean;
}

interface MatrixView extends SustainedView {
  setup: Maybe<Field[]>;
  host: Maybe<HostView>;
  isOffline: boolean;
  persona: Maybe<PersonaView>;
  grid: Maybe<IconsView>;
  devices: Maybe<{ count: Text; all: DeviceView[] }>;
  sprites: ActorRow[];
  commands: ActionView[];
  tasking: ActionView[];
  sections: ItemSection[];
}

function spriteFacts({ services, registered, summoner, until }: SpriteData): Maybe<Text>[] {
  return [
    summoner && phrase("SR6.Matrix.tasks", { count: services }),
    registered && phrase("SR6.Matrix.isRegistered"),
    !registered && summoner && phrase("SR6.Magic.leavesIn", { time: timeUntil(until) }),
  ];
}

/** The Overwatch Score. Only the GM sees it, unless a program shows it to the player. */
function viewOfOverwatch({ matrix, persona, modifiers }: ActorData, own: MatrixParticipant): PersonaView["overwatch"] {
  const { isGM } = game.user;
  const maySee = isGM || modifiers.cause("showsOverwatch") !== undefined;
  if (!gainsOverwatch(own) || !persona.hacks || !maySee) return undefined;
  const field = numberField("system.matrix.overwatch", "SR6.Matrix.overwatch", matrix.overwatch, "count");
  return { field: { ...field, locked: !isGM }, isNear: matrix.overwatch >= OVERWATCH_WARNING, limit: CONVERGENCE };
}

function settingsOf(system: ActorData, isEditing: boolean): Field[] {
  const { matrix, persona, submersion, parent } = system;
  const canJoin = persona.slaves > 0 && !system.construct;
  const masters = new Map<string, string>();
  for (const { actor, node } of canJoin ? matrixActorsSeenBy(parent) : [])
    if (node.character.persona.slaves > 0 && !node.character.vehicle && (game.user.isGM || actor.hasPlayerOwner))
      masters.set(node.uuid, node.network().name);
  const master = actorAt(matrix.master);
  if (master) masters.set(master.uuid, shownName(master));
  const choices = [blankChoice(), ...[...masters].map(([value, label]) => ({ value, label }))];
  return compact([
    numberField("system.matrix.noise", "SR6.Matrix.ownNoise", matrix.noise),
    masters.size > 0 && canJoin && selectField("system.matrix.master", "SR6.Matrix.slavedTo", master?.uuid, choices),
    isEditing && persona.kind === "living" && numberField("system.submersion", "SR6.Persona.submersion", submersion),
  ]);
}

function figure(label: string, id: string, sum: Sum): PersonaView["figures"][number] {
  return { label, short: `SR6.PersonaShort.${id}`, sum };
}

function viewOfPersona(system: ActorData, own: MatrixParticipant, isEditing: boolean): PersonaView {
  const { persona, matrix, parent } = system;
  const { kind, mode, attributes, devices, programs, grade } = persona;
  const { icons, within, post } = own.network();
  const main = icons.find(({ id }) => id === devices[0]);
  const owned = itemsOfType(parent, "program").filter(({ takesSlot, isInUse }) => takesSlot && isInUse);
  const [sprite, inside] = [actorDataOf(parent, "sprite"), within ?? post];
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
    figures: compact([
      ...MATRIX_ATTRIBUTES.map((id) => isPerson && figure(`SR6.Persona.${id}`, id, attributes[id])),
      kind !== "ic" && figure("SR6.Target.matrixAttack", "attackRating", persona.attackRating),
      figure("SR6.Target.matrixDefense", "defenseRating", persona.defenseRating),
    ]),
    facts: compact([
      phrase("SR6.Matrix.figure", { label: phrase("SR6.Persona.deviceRating"), value: persona.deviceRating }),
      main && phrase("SR6.Matrix.boxes", { damage: main.damage, max: matrixBoxes(main.rating) }),
      ...(sprite ? spriteFacts(sprite) : []),
      grade > 0 && phrase("SR6.Matrix.gradeFigure", { grade }),
      inside && phrase("SR6.Matrix.insideOf", { name: inside.name }),
    ]),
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

function viewOfDevices(own: MatrixParticipant): MatrixView["devices"] {
  const { persona } = own.character;
  const slaves = slavesOf(own);
  const { icons, members } = own.network();
  const count = phrase("SR6.Matrix.slavesFigure", { slaved: slaves.length + members, max: persona.slaves });
  const all = icons.flatMap((icon) => {
    const [isOff, isBroken, isOn] = [isSwitchedOff(icon), needsRepair(icon), slaves.includes(icon.id)];
    if (icon.kind === "file" || !(icon.wireless || isBroken || isOff)) return [];
    const canSlave = persona.slaves > 0 && isOnline(icon) && !persona.devices.includes(icon.id);
    const slaving = canSlave && { isOn, isFull: !icon.apart && !isOn };
    return { ...icon, facts: factsOfIcon(icon), options: JSON.stringify({ icon: icon.id }), slaving, isOff, isBroken };
  });
  return { count, all };
}

export async function viewOfMatrix(view: CharacterView, chosen: MatrixSelection): Promise<MatrixView> {
  const { system, isEditing } = view;
  const { parent: actor, persona, construct } = system;
  const host = actorDataOf(actor, "host");
  if (host) await loadCompendiumLookup("ic");
  // A host, IC or sprite has no gear tab, so all its items are listed here.
  const types = [
    ...(host ? ["device"] : []),
    ...itemTypesOn("matrix", system, isEditing),
    ...(construct ? actor.items.map(({ type }) => type) : []),
  ];
  // An actor in a compendium is not in the Matrix.
  const own = actor.pack ? undefined : matrixParticipantOf(actor);
  const isIn = own && persona.kind !== "none" && !host;
  return {
    setup: (isEditing || host) && matrixEntityFields(actor),
    host: host && viewOfHost(host, view.group("host")),
    isOffline: persona.kind === "none",
    persona: isIn && viewOfPersona(system, own, isEditing),
    grid: isIn && viewOfVisibleIcons(system, chosen),
    devices: own && !construct && viewOfDevices(own),
    ...viewOfSustained(view, true),
    sprites: summonedBy(actor).flatMap(({ parent }) => {
      const [seen, sprite] = [shownActor(parent), actorDataOf(parent, "sprite")];
      if (!seen || !sprite) return [];
      const level = phrase("SR6.Matrix.levelFigure", { level: sprite.level });
      return { ...seen, facts: joinWithDots([level, ...spriteFacts(sprite)]) };
    }),
    commands: view.group("sprite"),
    tasking: view.group("tasking"),
    sections: view.sections([...new Set(types)]),
  };
}

// Builds the template context of an actor's sheet.

import { compact } from "es-toolkit";
import type { ActorData } from "../../../data/actors/character";
import { formatNumber } from "../../../foundry/localize";
import { currentRuleset } from "../../../foundry/settings";
import { characterOf } from "../../../play/actions/participants";
import { appearanceOf } from "../../../play/secrets/knowledge";
import type { Character } from "../../../rules/character/character";
import { metatypes } from "../../../rules/character/metatypes";
import { isGrunt } from "../../../rules/character/stat-block";
import type { SelectChoice } from "../../common/fields";
import { stageBadge, type StageFacts } from "../../common/stage-view";
import type { Maybe } from "../../common/templates";
import { enrichForUser, viewOfEffects, type EffectView } from "../common";
import { CharacterView } from "./character-view";
import { identityFields, viewOfAttributes } from "./header-view";
import {
  actorControls,
  actorPanels,
  describeActor,
  type ActorTypeView,
  type HeaderButton,
  type OpenActorSheet,
} from "./registry";
import type { ActionView, ItemSection } from "./row-types";
import { statusChoices, viewOfConditions, type ConditionView } from "./status-view";
import { viewOfEdge, viewOfMonitors } from "./vitals";

const MANOEUVRES = ["combat", "hold", "heal", "social", "riding"];

interface LimitedContext {
  name: string;
  img: string | null | undefined;
  biography: string;
}

/** Beside these, the context has the sheet's `tabs`, and each panel's own context under the panel's id. */
interface ActorContext extends LimitedContext, ActorTypeView {
  system: ActorData;
  /** The actor as the rules see it. A vehicle has its operator's numbers here. */
  character: Character;
  view: CharacterView;
  editing: boolean;
  /** The names of the expanded panels. */
  folds: Record<string, boolean>;
  stage: Maybe<StageFacts>;
  headerButtons: HeaderButton[];
  essence: string;
  fixedInitiative: number;
  conditions: ConditionView[];
  statuses: SelectChoice[];
  tests: ActionView[];
  manoeuvres: { label: string; actions: ActionView[] }[];
  traits: { innate: string[]; sections: ItemSection[] };
  effects: EffectView[];
}

export async function limitedContext(system: ActorData): Promise<LimitedContext> {
  const actor = system.parent;
  const known = appearanceOf(actor);
  const { name, img } = actor.isToken || known.name !== actor.name ? known : actor;
  return { name, img, biography: await enrichForUser(system.biography, actor) };
}

/** `absent` holds the ids of the panels that the actor has no use for. */
export async function actorContext(sheet: OpenActorSheet, system: ActorData, absent: string[]): Promise<ActorContext> {
  const { document: actor, isEditing, unfolded } = sheet;
  const view = new CharacterView(system, isEditing, unfolded);
  const drawn = actorPanels.filter(({ id, onlyInView }) => !absent.includes(id) && (!onlyInView || sheet.shows(id)));
  const entries = drawn.map(async (panel): Promise<[string, unknown]> => [
    panel.id,
    panel.context ? await panel.context(view, sheet) : { sections: view.sectionsOn(panel.id) },
  ]);
  const [biography, panels, own = {}, reserves] = await Promise.all([
    enrichForUser(system.biography, actor),
    Promise.all(entries),
    describeActor(actor).context?.(system, view),
    view.group("reserves").length > 0 && import("./reserves-view"),
  ]);
  const character = characterOf(actor) ?? system;
  const innate = metatypes[system.metatype]?.traits.map(({ label }) => label) ?? [];
  const edge = viewOfEdge(character, view.group("edge"));
  return {
    ...Object.fromEntries(panels),
    name: actor.name,
    img: actor.img,
    biography,
    system,
    character,
    view,
    editing: isEditing,
    folds: Object.fromEntries([...unfolded].map((fold) => [fold, true])),
    stage: game.user.isGM && !actor.pack && (!actor.hasPlayerOwner || actor.type === "npc") && stageBadge(actor),
    headerButtons: compact(actorControls.map((controls) => controls.headerButton?.(sheet))),
    identity: own.identity ?? identityFields(system),
    attributes: own.attributes ?? viewOfAttributes(system, edge !== false && !isGrunt(system.block)),
    ownFields: false,
    monitors: viewOfMonitors(system),
    edge,
    reserves: reserves && reserves.viewOfReserves(system, view.group("reserves")),
    // Rounded down, so that 5.999 is not shown as 6.
    essence: formatNumber(Math.floor(Math.round(1000 * system.essence.total) / 10) / 100),
    fixedInitiative: (currentRuleset().initiativeDie ?? 0) * character.initiative.dice.total,
    conditions: viewOfConditions(actor),
    statuses: statusChoices(actor, describeActor(actor).statuses),
    tests: view.group("test"),
    manoeuvres: MANOEUVRES.map((group) => ({ label: `SR6.Section.${group}`, actions: view.group(group) })),
    traits: { innate, sections: view.sectionsOn("traits") },
    effects: viewOfEffects(actor),
    ...own,
  };
}

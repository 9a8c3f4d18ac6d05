// The template data for the tabs of a character sheet.

import { once } from "es-toolkit";
import type { ActorData } from "../../../data/actors/character";
import { NpcData } from "../../../data/actors/npc";
import { ExplosiveData } from "../../../data/combat/ammo-explosive-toxin";
import { WeaponData } from "../../../data/combat/weapon";
import { itemAndAddOns } from "../../../data/items/physical";
import { CritterPowerData } from "../../../data/magic/powers";
import { SpiritData } from "../../../data/magic/spirit";
import { MatrixEntityData } from "../../../data/matrix/matrix-actors";
import { VehicleData } from "../../../data/vehicles/vehicle";
import { actorAt } from "../../../foundry/documents";
import { formatNumber, localize } from "../../../foundry/localize";
import { currentHouseRules } from "../../../foundry/settings";
import { actionsFor, isActionBarred } from "../../../play/actions/available-actions";
import { shownRatingOf } from "../../../play/actions/perform";
import { choosableActors, shownName } from "../../../play/secrets/knowledge";
import type { Action } from "../../../rules/actions/action";
import { ATTRIBUTES, TALENTS, type Attribute } from "../../../rules/character/attributes";
import { possessesAttribute } from "../../../rules/character/character";
import { metatypes } from "../../../rules/character/metatypes";
import {
  MAGIC_SKILLS,
  masteryOf,
  SKILLS,
  trainedSpecializations,
  trainingIssue,
  type Skill,
} from "../../../rules/character/skills";
import { isGrunt, NPC_KINDS, PRINTED_STAT_TARGETS } from "../../../rules/character/stat-block";
import { attackRating, damageCode, UNARMED, weaponDamageOf, type Weapon } from "../../../rules/combat/weapon";
import { sum, type Sum } from "../../../rules/core/breakdown";
import { RANGES } from "../../../rules/core/range";
import { phrase } from "../../../rules/core/text";
import { OFFSET_ATTRIBUTES } from "../../../rules/magic/actor-types";
import { isOneOf, keysOf } from "../../../rules/util/lists";
import {
  checkField,
  localizedChoices,
  numberField,
  selectField,
  textField,
  type Field,
  type SelectChoice,
} from "../../common/fields";
import { actorField } from "../../common/lazy-selects";
import { ItemRows } from "./item-rows";
import type * as Panels from "./panels";
import { specializationName, specializationSuggestions } from "./specializations";

/** A roll, as the `sr6.action` partial draws it. */
export interface ActionView {
  id: string;
  label: string;
  group: string;
  img?: string;
  rating: Sum | null;
  closed: boolean;
  favourite: boolean;
}

function moveFields({ move }: NpcData): Field[] {
  return keysOf(move).map((figure) =>
    numberField(`system.move.${figure}`, `SR6.Target.${figure}`, move[figure], "count"),
  );
}

export class CharacterView {
  readonly #actions: Map<string, ActionView>;
  readonly #items: Item.Implementation[];

  constructor(
    private readonly actor: Actor.Implementation,
    private readonly system: ActorData,
    private readonly panels?: typeof Panels,
  ) {
    const viewOf = (action: Action): ActionView => {
      const { id, label, group, img } = action;
      // Only the pools that are drawn are worked out.
      const rated = once(() => shownRatingOf(actor, action));
      return {
        id,
        group,
        img,
        label: localize(label),
        // A pool that is only known once something is chosen is shown as none.
        get rating() {
          return rated()?.total === 0 && action.test?.kind === "bare" ? null : rated();
        },
        closed: isActionBarred(actor, action),
        favourite: system.favourites.includes(id),
      };
    };
    this.#actions = new Map(actionsFor(actor).map((action) => [action.id, viewOf(action)]));
    this.#items = actor.items.contents.sort((a, b) => a.sort - b.sort);
  }

  group(name: string): ActionView[] {
    return [...this.#actions.values()].filter(({ group }) => group === name);
  }

  get favourites(): ActionView[] {
    return this.system.favourites.flatMap((id) => this.#actions.get(id) ?? []);
  }

  /** The fields for metatype and talent. They hold the stored values, or the form would save an Active Effect's changes. */
  get identity(): Field[] {
    if (this.system instanceof SpiritData || this.system.construct || this.system.vehicle) return [];
    const { metatype, talent, aspect } = this.system._source;
    // A critter stores the default "human" and "mundane" until it is given other values, so show those as "None".
    const fitted = (choice: SelectChoice): SelectChoice =>
      this.system.block?.kind === "critter" && ["human", "mundane"].includes(choice.value)
        ? { ...choice, label: localize(phrase("SR6.None")), isBlank: true }
        : choice;
    const kinds = Object.entries(metatypes).map(([value, { label }]) =>
      fitted({ value, label: localize(phrase(label)) }),
    );
    return [
      selectField("system.metatype", "SR6.Sheet.metatype", metatype, kinds),
      selectField("system.talent", "SR6.Sheet.talent", talent, localizedChoices(TALENTS, "SR6.Talent").map(fitted)),
      ...(talent === "aspected"
        ? [selectField("system.aspect", "SR6.Sheet.aspect", aspect, localizedChoices(MAGIC_SKILLS, "SR6.Skill"))]
        : []),
      ...(this.system.block ? [] : [checkField("system.stash", phrase("SR6.Sheet.stash"), this.system.stash)]),
    ];
  }

  /** The fields that only this type of actor has, such as the kind and Professional Rating of a grunt or a critter. */
  get block(): Field[] {
    const { system, actor } = this;
    if (system instanceof SpiritData) return [...(this.panels?.spiritFields(system) ?? []), ...moveFields(system)];
    if (system instanceof MatrixEntityData) return this.panels?.matrixEntityFields(system) ?? [];
    if (system instanceof VehicleData) return this.panels?.vehicleFields(system) ?? [];
    if (!(system instanceof NpcData)) return [];
    const team = actorField({
      ...{ of: actor.uuid, name: "system.team", label: "SR6.Sheet.team", none: localize(phrase("SR6.Sheet.ownTeam")) },
      // A team that this user does not know is kept, and not named.
      picked: system.team ? { value: system.team, label: shownName(actorAt(system.team)) } : undefined,
      offer: () =>
        choosableActors(({ type, id }) => type === "npc" && id !== actor.id)
          .filter((other) => other.isOwner && !other.isToken)
          .map(({ uuid, name }) => ({ value: uuid, label: name })),
    });
    return [
      selectField("system.kind", "SR6.Item.kind", system.kind, localizedChoices(NPC_KINDS, "SR6.NpcKind")),
      numberField("system.professionalRating", "SR6.Sheet.professionalRating", system.professionalRating),
      team,
      checkField("system.twoMonitors", phrase("SR6.Sheet.twoMonitors"), system.twoMonitors),
      ...keysOf(PRINTED_STAT_TARGETS).map((figure) => ({
        ...numberField(
          `system.printed.${figure}`,
          `SR6.Target.${figure === "astralDefense" ? figure : PRINTED_STAT_TARGETS[figure]}`,
          system.printed[figure],
          figure === "essence" ? figure : "rating",
          true,
        ),
        placeholder: localize(phrase("SR6.Sheet.byFormula")),
      })),
      ...moveFields(system),
    ];
  }

  /** Essence to two decimals, rounded down, so that 5.999 is not shown as 6. */
  get essence(): string {
    return formatNumber(Math.floor(Math.round(1000 * this.system.essence.total) / 10) / 100);
  }

  get attributes(): object[] {
    if (this.system instanceof MatrixEntityData) return this.panels?.matrixEntityAttributes(this.system) ?? [];
    if (this.system instanceof VehicleData) return this.panels?.vehicleStatistics(this.system) ?? [];
    const hasEdge =
      this.group("edge").length > 0 && !isGrunt(this.system.block) && !(this.system instanceof SpiritData);
    const isShown = (id: Attribute): boolean =>
      id === "edge"
        ? hasEdge
        : possessesAttribute(this.system, id) || (id === "magic" && this.system.block?.kind === "critter");
    return ATTRIBUTES.filter(isShown).map((id) => {
      const rating = this.system.attributes[id];
      const input = this.#attributeInput(id);
      const fault =
        !this.system.block &&
        rating.natural > rating.maximum &&
        phrase("SR6.Fault.aboveMaximum", { maximum: rating.maximum });
      return {
        id,
        short: `SR6.Short.${id}`,
        rating,
        augmented: rating.value !== rating.base,
        lowered: rating.value < rating.base,
        input,
        fault,
      };
    });
  }

  get attacks(): object[] {
    // For a weapon that is built into an implant or a shield, the row opens that parent item.
    const weapons = this.#items.flatMap(({ id, system: host }) =>
      itemAndAddOns(host).flatMap((system: unknown) =>
        system instanceof WeaponData && system.isInUse ? [this.#attack(system.weapon, id)] : [],
      ),
    );
    const thrown = this.#items.flatMap(({ id, system }) => {
      const action = system instanceof ExplosiveData && system.equipped && this.#actions.get(system.actionId);
      return action && system instanceof ExplosiveData
        ? [{ action, itemId: id, count: `×${system.quantity}`, ratings: [], damage: this.#blast(system) }]
        : [];
    });
    const powers = this.#items.flatMap(({ id, system }) =>
      system instanceof CritterPowerData && system.weapon ? [this.#attack(system.weapon, id)] : [],
    );
    return [...weapons, ...powers, ...thrown, ...(this.system.vehicle ? [] : [this.#attack(UNARMED, null)])];
  }

  get skills(): object[] {
    const skills = SKILLS.flatMap((id) => {
      const action = this.#actions.get(`skill.${id}`);
      return action ? [{ action, ...this.#training(id) }] : [];
    });
    return skills.sort((a, b) => a.action.label.localeCompare(b.action.label, game.i18n.lang));
  }

  get traits(): string[] {
    return metatypes[this.system.metatype]?.traits.map(({ label }) => label) ?? [];
  }

  rows(unfolded: ReadonlySet<string>): ItemRows {
    return new ItemRows(this.#items, this.#actions, unfolded);
  }

  /** The input for an attribute. A spirit stores each attribute as an offset from its Force. */
  #attributeInput(id: Attribute): Field {
    const { system } = this;
    const label = `SR6.Attribute.${id}`;
    if (!(system instanceof SpiritData))
      return numberField(`system.attributes.${id}.base`, label, system._source.attributes[id].base);
    return isOneOf(OFFSET_ATTRIBUTES, id)
      ? numberField(`system.offsets.${id}`, label, system.offsets[id], "modifier")
      : { ...numberField("", label, system.force), locked: true };
  }

  #attack(weapon: Weapon, itemId: string | null): object {
    const damage = weaponDamageOf(this.system, weapon, "close");
    return {
      action: this.#actions.get(weapon.id),
      itemId,
      damage: damage && { code: damageCode(damage), sum: { ...damage.value, title: phrase("SR6.Target.damage") } },
      ratings: RANGES.map((range) => {
        const rating = attackRating(this.system, weapon, range);
        return {
          sum: rating && { ...rating, title: phrase("SR6.Sheet.ratingAt", { range: phrase(`SR6.Range.${range}`) }) },
        };
      }),
      ammo: weapon.ammo.max > 0 && { ...weapon.ammo, reload: `${weapon.id}.reload` },
      state: [
        weapon.modes.length > 1 && localize(phrase(`SR6.ModeShort.${weapon.modes[0] ?? "SS"}`)),
        weapon.ammo.type !== "regular" && localize(phrase(`SR6.Ammo.${weapon.ammo.type}`)),
      ]
        .filter(Boolean)
        .join(" · "),
    };
  }

  #blast({ damage }: ExplosiveData): object | undefined {
    const value = sum([{ label: phrase("SR6.Band.groundZero"), value: damage.groundZero }]);
    return value.total > 0 ? { code: damageCode({ value, track: damage.type }), sum: value } : undefined;
  }

  #training(id: Skill): object {
    const skill = this.system.skills[id];
    const { rank, specializations, expertise } = this.system._source.skills[id];
    const name = `system.skills.${id}`;
    const label = (what: string): string =>
      localize(phrase("SR6.Sheet.named", { name: phrase(`SR6.Skill.${id}`), what: phrase(what) }));
    const field = (key: string, value: string, what: string): Field =>
      textField(`${name}.${key}`, what, value, {
        label: label(what),
        placeholder: localize(phrase(what)),
        suggestions: specializationSuggestions(id),
      });
    return {
      skill,
      fields: trainedSpecializations(skill)
        .map((own) => specializationName(own) + (masteryOf(skill, own) === 2 ? "*" : ""))
        .join(", "),
      fault: trainingIssue(id, skill, this.system.block ? Infinity : skill.maximum, currentHouseRules()),
      inputs: {
        rank: numberField(`${name}.rank`, `SR6.Skill.${id}`, rank),
        specializations: field(
          "specializations",
          specializations.map(specializationName).join(", "),
          "SR6.Dialog.specialization",
        ),
        expertise: field("expertise", specializationName(expertise), "SR6.Sheet.expertise"),
      },
    };
  }
}

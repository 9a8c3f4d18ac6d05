// What the tabs of a character sheet show.

import type { CharacterData } from "../../data/character";
import { ArmorData } from "../../data/items/armor";
import { ItemData, PhysicalData } from "../../data/items/common";
import { ExplosiveData } from "../../data/items/munitions";
import { LanguageData } from "../../data/items/simple";
import { WeaponData } from "../../data/items/weapon";
import { NpcData } from "../../data/npc";
import { localize } from "../../foundry/localize";
import { actionsFor, isClosed, ratingOf } from "../../play/actions";
import { ATTRIBUTES, hasAttribute, TALENTS } from "../../rules/character/attributes";
import { isGrunt, NPC_KINDS, PRINTED } from "../../rules/character/block";
import { metatypes } from "../../rules/character/metatypes";
import { fieldsOf, MAGIC_SKILLS, masteryOf, SKILLS, trainingFault, type Skill } from "../../rules/character/skills";
import { attackRating, damageCode, damageOf, UNARMED, type Weapon } from "../../rules/combat/weapon";
import type { Action } from "../../rules/exchange/action";
import { keysOf } from "../../rules/lists";
import { sum, type Sum } from "../../rules/parts";
import { RANGES } from "../../rules/range";
import { phrase } from "../../rules/text";
import { checkField, choicesOf, numberField, selectField, textField, type Field } from "../fields";
import { specializationName, suggestionsFor } from "./specializations";

/** A roll, as the `sr6.action` partial draws it. */
interface ActionView {
  id: string;
  label: string;
  group: string;
  img?: string;
  rating: Sum | null;
  closed: boolean;
  favourite: boolean;
}

export class CharacterView {
  readonly #actions: Map<string, ActionView>;
  readonly #items: Item.Implementation[];

  constructor(
    private readonly actor: Actor.Implementation,
    private readonly system: CharacterData,
  ) {
    const viewOf = (action: Action): ActionView => {
      const { id, label, group, img } = action;
      return {
        id,
        group,
        img,
        label: localize(label),
        rating: ratingOf(actor, action),
        closed: isClosed(actor, action),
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

  /** Inputs hold what is stored, or an effect's bonus would be saved. */
  get identity(): Field[] {
    const { metatype, talent, aspect } = this.system._source;
    const kinds = Object.entries(metatypes).map(([value, { label }]) => ({ value, label: localize(phrase(label)) }));
    return [
      selectField("system.metatype", "SR6.Sheet.metatype", metatype, kinds),
      selectField("system.talent", "SR6.Sheet.talent", talent, choicesOf(TALENTS, "SR6.Talent")),
      ...(talent === "aspected"
        ? [selectField("system.aspect", "SR6.Sheet.aspect", aspect, choicesOf(MAGIC_SKILLS, "SR6.Skill"))]
        : []),
    ];
  }

  /** What makes a grunt or a critter. */
  get block(): Field[] {
    const { system, actor } = this;
    if (!(system instanceof NpcData)) return [];
    const teams = game.actors
      .filter(({ type, id }) => type === "npc" && id !== actor.id)
      .map(({ uuid, name }) => ({ value: uuid, label: name }));
    return [
      selectField("system.kind", "SR6.Item.kind", system.kind, choicesOf(NPC_KINDS, "SR6.NpcKind")),
      numberField("system.professionalRating", "SR6.Sheet.professionalRating", system.professionalRating),
      selectField("system.team", "SR6.Sheet.team", system.team, [...choicesOf([], "", "SR6.Sheet.ownTeam"), ...teams]),
      checkField("system.twoMonitors", phrase("SR6.Sheet.twoMonitors"), system.twoMonitors),
      ...keysOf(PRINTED).map((figure) => ({
        ...numberField(
          `system.printed.${figure}`,
          `SR6.Target.${PRINTED[figure]}`,
          system.printed[figure],
          "rating",
          true,
        ),
        placeholder: localize(phrase("SR6.Sheet.byFormula")),
      })),
    ];
  }

  get funds(): Field[] {
    const { nuyen, karma } = this.system._source;
    return [
      numberField("system.nuyen", "SR6.Sheet.nuyen", nuyen, "money"),
      numberField("system.karma", "SR6.Sheet.karma", karma, "count"),
    ];
  }

  get attributes(): object[] {
    return ATTRIBUTES.filter(
      (id) => hasAttribute(this.system.talent, id) && !(id === "edge" && isGrunt(this.system.block)),
    ).map((id) => {
      const rating = this.system.attributes[id];
      const input = numberField(
        `system.attributes.${id}.base`,
        `SR6.Attribute.${id}`,
        this.system._source.attributes[id].base,
      );
      const fault =
        !this.system.block &&
        rating.base > rating.maximum &&
        phrase("SR6.Fault.aboveMaximum", { maximum: rating.maximum });
      return { id, short: `SR6.Short.${id}`, rating, augmented: rating.value !== rating.base, input, fault };
    });
  }

  get attacks(): object[] {
    const weapons = this.#items.flatMap(({ system }) =>
      system instanceof WeaponData && system.equipped ? [system] : [],
    );
    const thrown = this.#items.flatMap(({ id, system }) => {
      const action = system instanceof ExplosiveData && system.equipped && this.#actions.get(system.actionId);
      return action && system instanceof ExplosiveData
        ? [{ action, itemId: id, count: `×${system.quantity}`, ratings: [], damage: this.#blast(system) }]
        : [];
    });
    return [
      ...weapons.map((data) => this.#attack(data.weapon, data.parent.id)),
      ...thrown,
      this.#attack(UNARMED, null),
    ];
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

  sections(...types: Item.SubType[]): object[] {
    return types.map((type) => ({
      type,
      label: `SR6.Section.${type}`,
      items: this.#items.filter((item) => item.type === type).map((item) => this.#item(item)),
    }));
  }

  #attack(weapon: Weapon, itemId: string | null): object {
    const damage = damageOf(this.system, weapon, "close");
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
        suggestions: suggestionsFor(id),
      });
    return {
      skill,
      fields: fieldsOf(skill)
        .map((own) => specializationName(own) + (masteryOf(skill, own) === 2 ? "*" : ""))
        .join(", "),
      fault: trainingFault(id, skill, skill.maximum),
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

  #item({ id, name, img, system }: Item.Implementation): object {
    const figures = [
      system instanceof ArmorData && phrase("SR6.Sheet.armorFigure", { rating: system.defenseRating }),
      system instanceof LanguageData && phrase(`SR6.Level.${system.level}`),
      system instanceof ItemData &&
        system.rating !== null &&
        phrase("SR6.Sheet.ratingFigure", { rating: system.rating }),
      system instanceof PhysicalData && system.quantity !== 1 && `×${system.quantity}`,
    ];
    return {
      id,
      name,
      img,
      figures: figures.flatMap((figure) => (figure ? [localize(figure)] : [])).join(" · "),
      reminder: system instanceof ItemData && system.reminder,
      physical: system instanceof PhysicalData && { equipped: system.equipped },
      action: system instanceof ItemData && this.#actions.get(system.actionId),
    };
  }
}

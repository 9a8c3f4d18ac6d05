import type { Action } from "../../rules/actions/action";
import type { Bounds } from "../../rules/changes/tally";
import { reloadAction } from "../../rules/combat/ammunition";
import { attackAction } from "../../rules/combat/attack";
import { launchAction } from "../../rules/combat/explosive";
import type { FiringMode, Weapon } from "../../rules/combat/weapon";
import { Modifiers } from "../../rules/core/modifiers";
import type { Icon } from "../../rules/items/icon";
import { MOUNTS, usualMounts, weaponHousings, type ModParent } from "../../rules/items/mods";
import { concealabilityOf } from "../../rules/social/concealment";
import { recordOf } from "../../rules/util/lists";
import { actorDataOf } from "../actors/models";
import { itemsOfType } from "../items/models";
import { physicalModel } from "../items/physical";
import { toxinsOf } from "./ammo-explosive-toxin";

export class WeaponData extends physicalModel("weapon") {
  override get bounds(): Bounds {
    return { ...super.bounds, ammo: this.#capacity };
  }

  /**
   * The rounds that the weapon holds. A vehicle mount with its own magazine sets the number. Otherwise it is `ammo.max` plus
   * the modifiers of the weapon and its add-ons.
   */
  get #capacity(): number {
    const { weapons = [] } = actorDataOf(this.parent.actor)?.vehicle?.mounting ?? {};
    if (this.ammo.max < 1) return 0;
    const mounted = weapons.find(({ id }) => id === this.actionId)?.rounds;
    return mounted || Math.max(1, this.ammo.max + new Modifiers(this.contribute()).total("rounds"));
  }

  protected override get iconFields(): Pick<Icon, "kind" | "notable" | "loaded"> {
    return { kind: this.ammo.max > 0 ? "gun" : "device", notable: true, loaded: this.ammo.value };
  }

  /** Any firearm can fire a single shot. */
  get #modes(): FiringMode[] {
    const modes = new Set<FiringMode>(this.kind === "firearm" || this.modes.length > 0 ? ["SS", ...this.modes] : []);
    return modes.has(this.mode) ? [...new Set([this.mode, ...modes])] : [...modes];
  }

  get weapon(): Weapon {
    const { kind, category, skill, specialization, damage, attackRatings, ratingAttribute, maxRange, ammo } = this;
    return {
      ...this.stock,
      id: this.actionId,
      place: this.isFitted ? this.place : undefined,
      kind,
      category,
      skill,
      specialization,
      damage,
      attackRatings,
      maxRange,
      ammo: { ...ammo, max: this.#capacity },
      modes: this.#modes,
      ratingAttributes: ratingAttribute ? [ratingAttribute] : [],
    };
  }

  override get asHost(): ModParent {
    const usual = usualMounts(this.kind, this.category);
    return { ...super.asHost, mounts: recordOf(MOUNTS, (mount) => this.mounts[mount] ?? usual[mount]) };
  }

  override get part(): "gun" {
    return "gun";
  }

  protected override get housings(): string[] {
    return this.kind === "thrown" ? [] : weaponHousings(this.kind, this.category, this.ammo.feed);
  }

  protected override get usualConcealability(): number {
    return concealabilityOf(this.category, this.attackRatings.near !== null);
  }

  /** A weapon's rolls keep their own tag, even when the weapon is installed in an implant. */
  protected override get ownTag(): string {
    return this.actionId;
  }

  protected override uses(): Action[] {
    const { weapon, payload, category } = this;
    const actor = this.bearer;
    const isLauncher = payload === "grenade" || payload === "rocket";
    const charges = itemsOfType(actor, "explosive").flatMap((one) => (one.kind === payload ? [one.charge] : []));
    const rounds = itemsOfType(actor, "ammo").flatMap((one) => (one.fits.includes(category) ? [one.rounds] : []));
    // Reloading uses up no stock for a launcher, whose grenades or rockets are deducted when fired, or for an NPC with no
    // ammunition items.
    const isCounted = !isLauncher && (rounds.length > 0 || actor?.type !== "npc");
    return [
      isLauncher
        ? launchAction(weapon, charges, toxinsOf(actor, "gas"))
        : attackAction(weapon, payload === "toxin" ? toxinsOf(actor, "weapon") : []),
      ...(weapon.ammo.max > 0 ? [reloadAction(weapon, isCounted ? rounds : null)] : []),
    ];
  }
}

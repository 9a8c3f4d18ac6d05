import { pick } from "es-toolkit";
import type { Action } from "../../rules/actions/action";
import type { Bounds } from "../../rules/changes/tally";
import { reloadAction } from "../../rules/combat/ammunition";
import { attackAction } from "../../rules/combat/attack";
import { launchAction } from "../../rules/combat/explosive";
import type { FiringMode, Weapon } from "../../rules/combat/weapon";
import { Modifiers } from "../../rules/core/modifiers";
import { MOUNTS, usualMounts, weaponHousings, type ModParent } from "../../rules/items/mods";
import { concealabilityOf } from "../../rules/social/concealment";
import { recordOf } from "../../rules/util/lists";
import { actorDataOf } from "../actors/models";
import { itemsOfType } from "../items/models";
import { physicalModel, type IconFields } from "../items/physical";
import { toxinsOf } from "./ammo-explosive-toxin";

export class WeaponData extends physicalModel("weapon") {
  override get bounds(): Bounds {
    return { ...super.bounds, ammo: this.#capacity };
  }

  /** The rounds that the weapon holds: those of a vehicle mount's own magazine, or else `ammo.max` with its modifiers. */
  get #capacity(): number {
    const { weapons = [] } = actorDataOf(this.parent.actor)?.vehicle?.mounting ?? {};
    if (this.ammo.max < 1) return 0;
    const mounted = weapons.find(({ id }) => id === this.actionId)?.rounds;
    return mounted || Math.max(1, this.ammo.max + new Modifiers(this.contribute()).total("rounds"));
  }

  protected override get iconFields(): IconFields {
    return { kind: this.ammo.max > 0 ? "gun" : "device", notable: true, loaded: this.ammo.value };
  }

  /** Any firearm can fire a single shot. */
  get #modes(): FiringMode[] {
    const modes = new Set<FiringMode>(this.kind === "firearm" || this.modes.length > 0 ? ["SS", ...this.modes] : []);
    return modes.has(this.mode) ? [...new Set([this.mode, ...modes])] : [...modes];
  }

  get weapon(): Weapon {
    return {
      ...this.stock,
      id: this.actionId,
      place: this.isFitted ? this.place : undefined,
      ...pick(this, ["kind", "category", "skill", "specialization", "damage", "attackRatings", "maxRange"]),
      ammo: { ...this.ammo, max: this.#capacity },
      modes: this.#modes,
      ratingAttributes: this.ratingAttribute ? [this.ratingAttribute] : [],
    };
  }

  override get asModParent(): ModParent {
    const usual = usualMounts(this.kind, this.category);
    return { ...super.asModParent, mounts: recordOf(MOUNTS, (mount) => this.mounts[mount] ?? usual[mount]) };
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
    // Reloading uses no stock for a launcher, whose charges are deducted when fired, or for an NPC with no ammunition.
    const isCounted = !isLauncher && (rounds.length > 0 || actor?.type !== "npc");
    const attack = isLauncher
      ? launchAction(weapon, charges, toxinsOf(actor, "gas"))
      : attackAction(weapon, payload === "toxin" ? toxinsOf(actor, "weapon") : []);
    return weapon.ammo.max > 0 ? [attack, reloadAction(weapon, isCounted ? rounds : null)] : [attack];
  }
}

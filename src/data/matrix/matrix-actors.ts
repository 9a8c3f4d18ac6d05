// Sprites, hosts and IC: the actors that have no body.

import type { Sprite } from "../../rules/character/character";
import { ACCESS_LEVELS, type AccessLevel } from "../../rules/character/matrix-access";
import { MATRIX_ATTRIBUTES, type MatrixAttributes, type MatrixEntity } from "../../rules/character/persona";
import { statusLevel } from "../../rules/character/statuses";
import { LIMITS } from "../../rules/core/limits";
import type { Modifier } from "../../rules/core/modifiers";
import { matrixEntityModifiers, matrixEntityStats } from "../../rules/matrix/entity-stats";
import { IC_EFFECTS, type DefenseAttribute, type IcEffect } from "../../rules/matrix/resonance/complex-form";
import { defenseAttributesSchema } from "../actors/persona-fields";
import { SummonedData } from "../actors/summoned";
import { choice, fieldPerKey, flag, number, text } from "../fields";

const { ArrayField } = foundry.data.fields;

type Schema = ReturnType<typeof SummonedData.defineSchema>;

const DEFAULT_LEVEL = 4;

/** The IC that a host launches unless the GM changes its roster. */
const DEFAULT_IC = ["patrol", "killer"];

/**
 * Each Matrix attribute starts `step` above the one before. A step of 1 gives a host's default array, which the GM can
 * reorder.
 */
function offsetsSchema(step = 1) {
  return fieldPerKey(MATRIX_ATTRIBUTES, (id) => number(LIMITS.modifier, step * MATRIX_ATTRIBUTES.indexOf(id)));
}

export abstract class MatrixEntityData extends SummonedData {
  /** How far each Matrix attribute is above or below the entity's level. */
  declare offsets: MatrixAttributes;
  declare construct: MatrixEntity;

  protected abstract get nature(): Pick<MatrixEntity, "kind" | "level">;

  protected override prepareBase(): void {
    super.prepareBase();
    this.construct = { ...this.nature, offsets: this.offsets };
    this.takeShape(matrixEntityStats(this.construct, this._source.skills));
  }

  protected override prepareDerived(): void {
    super.prepareDerived();
    this.collapse &&= "crashed";
  }

  /** Hosts and IC have no time limit. Only sprites do, and they override this. */
  override isDone(_now: number): boolean {
    return this.hasLeft;
  }

  protected override itemModifiers(): Modifier[] {
    return [...super.itemModifiers(), ...matrixEntityModifiers(this.construct)];
  }
}

export class SpriteData extends MatrixEntityData {
  declare level: number;
  declare registered: boolean;
  declare sprite: Sprite;

  static override defineSchema(): Schema {
    const own = { level: number(LIMITS.level, DEFAULT_LEVEL), offsets: offsetsSchema(0), registered: flag(false) };
    return { ...super.defineSchema(), ...own };
  }

  protected override get nature(): Pick<MatrixEntity, "kind" | "level"> {
    return { kind: "sprite", level: this.level };
  }

  protected override prepareBase(): void {
    super.prepareBase();
    const { key: type, level, services: tasks, summoner, registered } = this;
    this.sprite = { type, level, tasks, summoner, registered };
  }

  /** A sprite with no tasks left stays while its last task is under way, such as a fight or something that it sustains. */
  override isDone(now: number): boolean {
    const isIdle = this.services < 1 && statusLevel(this, "tasked") + statusLevel(this, "sustaining") === 0;
    return this.hasLeft || isIdle || (!this.registered && this.until <= now);
  }
}

export class IcData extends MatrixEntityData {
  /** The rating of the IC's host. */
  declare rating: number;
  declare effect: IcEffect;
  declare against: Record<"first" | "second", DefenseAttribute | "">;

  static override defineSchema(): Schema {
    const own = {
      rating: number(LIMITS.level, DEFAULT_LEVEL),
      offsets: offsetsSchema(),
      effect: choice(IC_EFFECTS),
      against: defenseAttributesSchema(),
    };
    return { ...super.defineSchema(), ...own };
  }

  protected override get nature(): Pick<MatrixEntity, "kind" | "level"> {
    return { kind: "ic", level: this.rating };
  }
}

/** A Matrix host. Its devices and files are its items, and `matrix.master` is the host that it is nested in. */
export class HostData extends MatrixEntityData {
  declare rating: number;
  /** The access level needed to enter the host. */
  declare entry: AccessLevel;
  /** The keys of the IC that the host launches, in order. */
  declare roster: string[];
  /** The UUIDs of the host's spiders. */
  declare spiders: string[];

  static override defineSchema(): Schema {
    const own = {
      rating: number(LIMITS.level, DEFAULT_LEVEL),
      offsets: offsetsSchema(),
      entry: choice(ACCESS_LEVELS, "user"),
      roster: new ArrayField(text(), { initial: () => [...DEFAULT_IC] }),
      spiders: new ArrayField(text()),
    };
    return { ...super.defineSchema(), ...own };
  }

  protected override get nature(): Pick<MatrixEntity, "kind" | "level"> {
    return { kind: "host", level: this.rating };
  }
}

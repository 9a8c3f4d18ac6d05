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

/** What a host launches unless the GM says otherwise. */
const DEFAULT_IC = ["patrol", "killer"];

/** Each attribute is 1 above the last, as a host's are unless the GM orders them otherwise. */
function offsetsSchema(step = 1) {
  return fieldPerKey(MATRIX_ATTRIBUTES, (id) => number(LIMITS.modifier, step * MATRIX_ATTRIBUTES.indexOf(id)));
}

export abstract class MatrixEntityData extends SummonedData {
  /** What each Matrix attribute has above or below its level. */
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

  /** Only a sprite's time runs out. */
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

  /** Its last task may be a fight, or something that it sustains. */
  override isDone(now: number): boolean {
    const isIdle = this.services < 1 && statusLevel(this, "tasked") + statusLevel(this, "sustaining") === 0;
    return this.hasLeft || isIdle || (!this.registered && this.until <= now);
  }
}

export class IcData extends MatrixEntityData {
  /** Its host's. */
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

/** Its devices and files are its items, and the host that it is nested in is its `matrix.master`. */
export class HostData extends MatrixEntityData {
  declare rating: number;
  /** The access that entering it takes. */
  declare entry: AccessLevel;
  /** The keys of the IC that it launches, in order. */
  declare roster: string[];
  /** UUIDs. */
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

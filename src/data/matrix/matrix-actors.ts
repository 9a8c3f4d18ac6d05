// Sprites, hosts and IC: the actors that have no body.

import type { Sprite } from "../../rules/character/character";
import type { MatrixAttributes, MatrixEntity } from "../../rules/character/persona";
import { statusLevel } from "../../rules/character/statuses";
import type { Modifier } from "../../rules/core/modifiers";
import { matrixEntityModifiers, matrixEntityStats } from "../../rules/matrix/entity-stats";
import { actorModel } from "../actors/character";
import { SummonedData } from "../actors/summoned";

export abstract class MatrixEntityData extends SummonedData {
  declare offsets: MatrixAttributes;
  declare construct: MatrixEntity;

  protected abstract get nature(): Pick<MatrixEntity, "kind" | "level">;

  protected override get preparedFields(): string[] {
    return [...super.preparedFields, "construct", "sprite"];
  }

  protected override prepareBase(): void {
    super.prepareBase();
    this.construct = { ...this.nature, offsets: this.offsets };
    this.setComputed(matrixEntityStats(this.construct, this.stored.skills));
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

export class SpriteData extends actorModel("sprite", MatrixEntityData) {
  declare sprite: Sprite;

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

export class IcData extends actorModel("ic", MatrixEntityData) {
  protected override get nature(): Pick<MatrixEntity, "kind" | "level"> {
    return { kind: "ic", level: this.rating };
  }
}

/** A Matrix host. Its devices and files are its items, and `matrix.master` is the host that it is nested in. */
export class HostData extends actorModel("host", MatrixEntityData) {
  protected override get nature(): Pick<MatrixEntity, "kind" | "level"> {
    return { kind: "host", level: this.rating };
  }
}

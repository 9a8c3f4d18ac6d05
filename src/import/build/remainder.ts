// The remainder item: a quality whose modifiers make up the part of the file's totals that the actor's items do not explain.

import { round } from "es-toolkit";
import type { Character } from "../../rules/character/character";
import { isWithin, LIMITS } from "../../rules/core/limits";
import type { Modifier } from "../../rules/core/modifiers";
import { phrase } from "../../rules/core/text";
import { art } from "../../rules/util/art";
import type { DocumentSource } from "../../rules/util/document-source";
import { derivedId } from "../../rules/util/ids";
import type { ParsedActor } from "../parsed-actor";
import { storableModifiers } from "./item-data";
import type { ImportJob } from "./job";
import type { StatedValue } from "./stated-pools";

export const REMAINDER_ID = derivedId("remainder");

export class RemainderItem {
  readonly #modifiers: Record<string, object>;
  /** Derives the actor, with this item as it is now. */
  readonly derive: () => Character;
  readonly #job: ImportJob;
  readonly item: DocumentSource;

  constructor({ modifiers = [] }: ParsedActor, derive: () => Character, job: ImportJob) {
    [this.#modifiers, this.derive, this.#job] = [storableModifiers(modifiers), derive, job];
    const system = { modifiers: this.#modifiers, reminder: job.say(phrase("SR6.Import.remainderHint")) };
    const name = job.say(phrase("SR6.Import.remainder"));
    this.item = { _id: REMAINDER_ID, name, type: "quality", img: art("files"), system };
  }

  get isEmpty(): boolean {
    return Object.keys(this.#modifiers).length === 0;
  }

  #warn(key: string, { label, wanted = 0 }: StatedValue, data: Record<string, number>): void {
    this.#job.warnings.push(phrase(`SR6.Import.Warning.${key}`, { label, wanted, name: this.item.name, ...data }));
  }

  keep({ target, on }: Pick<StatedValue, "target" | "on">, value: number): void {
    const id = derivedId(target + (on ?? ""));
    if (value) this.#modifiers[id] = { target, value, ...(on ? { on } : { group: "imported" }) };
    else Reflect.deleteProperty(this.#modifiers, id);
  }

  report(claim: StatedValue, value: number): void {
    this.#warn("differs", claim, { value });
  }

  /**
   * Adds modifiers so that the actor reaches each stated value, as far as the rules' limits allow. A modifier that only
   * cancels a bonus in `counted` is not reported.
   */
  meet(claims: StatedValue[], counted: readonly Modifier[] = []): void {
    const character = this.derive();
    const open = claims.flatMap((claim) => {
      const [{ wanted = NaN }, had] = [claim, claim.of(character)];
      const value = round(wanted - had, 3);
      if (!value || !Number.isFinite(value) || wanted < 0) return [];
      if (isWithin(LIMITS.amount, value) && (value > 0 || !claim.onlyRaises)) return [{ claim, had, value }];
      this.report(claim, had);
      return [];
    });
    for (const { claim, value } of open) this.keep(claim, value);
    const after = open.length > 0 ? this.derive() : character;
    for (const { claim, had, value } of open) {
      const signed = round(claim.of(after) - had, 3);
      const isNews = !counted.some((bonus) => bonus.target === claim.target && bonus.value === -value);
      if (Math.abs(signed) < Math.abs(value)) {
        this.keep(claim, signed);
        const isAugmented = value > 0 && /^(attribute|skill)\./.test(claim.target);
        this.#warn(isAugmented ? "capped" : "limited", claim, { value: claim.of(after) });
      } else if (isNews) this.#warn("remainder", claim, { signed: value });
    }
  }
}

// Mentor spirits and metamagics.

import type { Modifier } from "../../rules/core/modifiers";
import { isOneOf } from "../../rules/util/lists";
import { choice, flag } from "../fields";
import { commonSchema, ItemData } from "../items/common";

export const MENTOR_PATHS = ["magician", "adept"] as const;

function mentorSchema() {
  /**
   * `path` says which of the mentor's two benefits a mystic adept gets. A modifier whose `needs` names a path belongs to
   * that benefit.
   */
  return { ...commonSchema(), path: choice(MENTOR_PATHS) };
}

export class MentorData extends ItemData<ReturnType<typeof mentorSchema>> {
  static override defineSchema(): ReturnType<typeof mentorSchema> {
    return mentorSchema();
  }

  get gift(): (typeof MENTOR_PATHS)[number] {
    const talent = this.parent.actor && foundry.utils.getProperty(this.parent.actor.system, "talent");
    if (talent === "mysticAdept") return this.path;
    return talent === "adept" ? "adept" : "magician";
  }

  override contribute(): Modifier[] {
    return super.contribute().flatMap((modifier) => {
      if (!isOneOf(MENTOR_PATHS, modifier.needs)) return [modifier];
      return modifier.needs === this.gift ? [{ ...modifier, needs: undefined }] : [];
    });
  }
}

function metamagicSchema() {
  return { ...commonSchema(), adeptsOnly: flag(false), repeats: flag(false) };
}

export class MetamagicData extends ItemData<ReturnType<typeof metamagicSchema>> {
  static override defineSchema(): ReturnType<typeof metamagicSchema> {
    return metamagicSchema();
  }
}

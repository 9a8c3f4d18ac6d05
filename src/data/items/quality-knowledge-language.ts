import type { Action } from "../../rules/actions/action";
import { LANGUAGE_LEVELS, recallAction } from "../../rules/actions/test-actions";
import { valuesAtRating } from "../../rules/core/item-modifiers";
import { LIMITS } from "../../rules/core/limits";
import { choice, number } from "../fields";
import { commonSchema, improvableSchema, ItemData, type CommonSchema } from "./common";

export const QUALITY_KINDS = ["positive", "negative"] as const;

function qualitySchema() {
  return { ...commonSchema(), ...improvableSchema(), kind: choice(QUALITY_KINDS), karma: number(LIMITS.count) };
}

export class QualityData extends ItemData<ReturnType<typeof qualitySchema>> {
  static override defineSchema(): ReturnType<typeof qualitySchema> {
    return qualitySchema();
  }

  karmaAt(rating: number | null): number {
    const { perRating, ratingTable, _source: stored } = this;
    const figures = valuesAtRating({ rating, perRating, ratingTable }, (at) => foundry.utils.getProperty(stored, at));
    return Number(new Map(figures).get("karma") ?? stored.karma);
  }
}

export class KnowledgeData extends ItemData {
  static override defineSchema(): CommonSchema {
    return commonSchema();
  }

  protected override uses(): Action[] {
    return [recallAction(this.actionId, this.parent.name)].filter((action) => action !== null);
  }
}

function languageSchema() {
  return { ...commonSchema(), ...improvableSchema(), level: choice(LANGUAGE_LEVELS) };
}

export class LanguageData extends ItemData<ReturnType<typeof languageSchema>> {
  static override defineSchema(): ReturnType<typeof languageSchema> {
    return languageSchema();
  }

  protected override uses(): Action[] {
    return [recallAction(this.actionId, this.parent.name, this.level)].filter((action) => action !== null);
  }
}

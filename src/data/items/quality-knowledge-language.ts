import type { Action } from "../../rules/actions/action";
import { recallAction } from "../../rules/actions/test-actions";
import { valuesAtRating } from "../../rules/core/item-modifiers";
import { itemModel } from "./common";

export class QualityData extends itemModel("quality") {
  karmaAt(rating: number | null): number {
    const { perRating, ratingTable, _source: stored } = this;
    const figures = valuesAtRating({ rating, perRating, ratingTable }, (at) => foundry.utils.getProperty(stored, at));
    return Number(new Map(figures).get("karma") ?? stored.karma);
  }
}

export class KnowledgeData extends itemModel("knowledge") {
  protected override uses(): Action[] {
    return [recallAction(this.actionId, this.parent.name)].filter((action) => action !== null);
  }
}

export class LanguageData extends itemModel("language") {
  protected override uses(): Action[] {
    return [recallAction(this.actionId, this.parent.name, this.level)].filter((action) => action !== null);
  }
}

import type { Action } from "../../rules/exchange/action";
import { LANGUAGE_LEVELS, recallAction } from "../../rules/exchange/tests";
import { choice } from "../fields";
import { commonSchema, ItemData, PhysicalData, physicalSchema, type CommonSchema, type PhysicalSchema } from "./common";

export class GearData extends PhysicalData {
  static override defineSchema(): PhysicalSchema {
    return physicalSchema();
  }
}

export class QualityData extends ItemData {
  static override defineSchema(): CommonSchema {
    return commonSchema();
  }
}

export class KnowledgeData extends ItemData {
  static override defineSchema(): CommonSchema {
    return commonSchema();
  }

  override actions(): Action[] {
    return [recallAction(this.actionId, this.parent.name)].filter((action) => action !== null);
  }
}

function languageSchema() {
  return { ...commonSchema(), level: choice(LANGUAGE_LEVELS) };
}

export class LanguageData extends ItemData<ReturnType<typeof languageSchema>> {
  static override defineSchema(): ReturnType<typeof languageSchema> {
    return languageSchema();
  }

  override actions(): Action[] {
    return [recallAction(this.actionId, this.parent.name, this.level)].filter((action) => action !== null);
  }
}

import type { Data } from "../../common/objects.ts";
import { DataFieldOperator, ForcedDeletion, ForcedReplacement } from "../../common/operators.ts";
import { CompendiumCollection } from "./collections/compendium.ts";
import { EmbeddedCollection } from "./collections/embedded.ts";
import { Actors, CombatEncounters, Items, Scenes, Users, WorldCollection } from "./collections/world.ts";
import { fillConfig } from "./config.ts";
import { CONST } from "./constants.ts";
import { DataModelValidationError, DataModelValidationFailure } from "./data/failure.ts";
import * as fields from "./data/fields.ts";
import { DataModel } from "./data/model.ts";
import { ActiveEffectTypeDataModel, TypeDataModel } from "./data/type-model.ts";
import { Roll } from "./dice/roll.ts";
import * as terms from "./dice/terms.ts";
import { documentClasses } from "./documents/classes.ts";
import { Document } from "./documents/document.ts";
import { PrototypeToken } from "./documents/token.ts";
import { CONFIG, game, ui } from "./globals.ts";
import { Hooks } from "./helpers/hooks.ts";
import { Localization } from "./helpers/localization.ts";
import { ClientSettings } from "./helpers/settings.ts";
import { deprecate, generation, strict } from "./strict.ts";
import * as utils from "./utils/index.ts";
import { installPrimitives } from "./utils/primitives.ts";

/** Globals of earlier versions, by the namespace that now holds them. */
const MOVED_GLOBALS = {
  "foundry.utils": ["mergeObject", "getProperty", "setProperty", "duplicate", "deepClone", "randomID", "expandObject"],
  "foundry.applications": ["renderTemplate", "loadTemplates", "TextEditor", "ChatLog", "ContextMenu", "DragDrop"],
  "foundry.documents.collections": ["Actors", "Items"],
};

const v14Data = {
  ActiveEffectTypeDataModel,
  operators: strict("foundry.data.operators", { DataFieldOperator, ForcedDeletion, ForcedReplacement }),
};

const data = {
  fields: strict("foundry.data.fields", { ...fields }),
  validation: strict("foundry.data.validation", { DataModelValidationError, DataModelValidationFailure }),
  PrototypeToken,
  ...(generation === 14 && v14Data),
};

const collections = { Actors, CombatEncounters, CompendiumCollection, Items, Scenes, Users };

/** The `foundry` global. The applications add their own branch. */
export const foundry: Data = strict("foundry", {
  CONST,
  abstract: strict("foundry.abstract", { DataModel, Document, EmbeddedCollection, TypeDataModel }),
  data: strict("foundry.data", data, Object.keys(v14Data)),
  dice: strict("foundry.dice", { Roll, terms: strict("foundry.dice.terms", { ...terms }) }),
  documents: strict("foundry.documents", {
    ...documentClasses,
    abstract: strict("foundry.documents.abstract", { WorldCollection }),
    collections: strict("foundry.documents.collections", collections),
  }),
  helpers: strict("foundry.helpers", { ClientSettings, Hooks, Localization }),
  utils: strict("foundry.utils", { ...utils }),
});

export function installGlobals(): void {
  const { Collection, fromUuid, fromUuidSync, getDocumentClass } = utils;
  Object.assign(globalThis, documentClasses, { foundry, game, ui, CONFIG, CONST, Hooks, Roll });
  Object.assign(globalThis, { Collection, fromUuid, fromUuidSync, getDocumentClass });
  if (generation === 14) {
    deprecate(globalThis, "MeasuredTemplateDocument", "RegionDocument");
    Object.assign(globalThis, {
      _del: new ForcedDeletion(),
      _replace: (value: unknown) => ForcedReplacement.create(value),
    });
  }
  for (const [home, names] of Object.entries(MOVED_GLOBALS)) {
    for (const name of names) deprecate(globalThis, name, `the one under ${home}`);
  }
  installPrimitives();
  fillConfig();
}

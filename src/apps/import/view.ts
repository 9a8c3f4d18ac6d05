import { countBy } from "es-toolkit";
import { localize, localizeKey } from "../../foundry/localize";
import { settingDifferencesOf } from "../../import/build/setting-differences";
import { namedReportLines, reportLines, type ImportedActor } from "../../import/convert";
import { numberAt } from "../../import/parse/json-values";
import { importCandidatesFor } from "../../play/import/import-targets";
import { currentRuleSettings } from "../../play/import/library";
import { ATTRIBUTES } from "../../rules/character/attributes";
import { phrase, type Text } from "../../rules/core/text";
import type { DocumentSource } from "../../rules/util/document-source";
import { selectField, type Field, type SelectChoice } from "../common/fields";
import { viewOfChanges, type ChangesView } from "./changes";
import { NEW, overwriteOf, SKIP, type ImportInput } from "./input";

type LabelledCount = { label: string; count: number };

interface ImportedActorView extends Record<"isSkipped" | "hasNoPlace" | "isUnplaced" | "waitsForGM", boolean> {
  name: string;
  kind: string;
  place: Field;
  changes?: ChangesView;
  attributes: { label: string; value: number }[];
  contents: LabelledCount[];
  vehicles: string;
  lines: Text[];
  differences: { key: string; text: Text; index: number; parcel: string; offer: Text | false }[];
}

interface ImportInputView extends Pick<ImportInput, "id" | "name" | "refusals"> {
  format?: string;
  lines?: Text[];
  households?: ImportedActorView[];
  contents?: LabelledCount[];
  packs?: (LabelledCount & { lines: Text[] })[];
}

function contentsOf(items: readonly DocumentSource[] = []): LabelledCount[] {
  const counts = countBy(items, ({ type }) => `TYPES.Item.${type}`);
  return Object.entries(counts).map(([label, count]) => ({ label, count }));
}

function viewOfImportedActor(imported: ImportedActor, input: ImportInput, index: number): ImportedActorView {
  const [name, place] = [`${input.id}-${index}`, input.places[index]];
  const mayCreate = game.user.can("ACTOR_CREATE");
  const overwrite = overwriteOf(input, index);
  const { actor } = imported;
  const arriving = overwrite?.merger.vehicles.flatMap(({ source, merger }) => (merger ? [] : source));
  const vehicles = arriving ?? imported.vehicles;
  const isPerson = actor.type === "character" || actor.type === "npc";
  const choiceOf = (value: string, text: Text): SelectChoice => ({ value, label: localize(text) });
  const choices = [
    ...(mayCreate ? [choiceOf(NEW, phrase("SR6.Import.new"))] : []),
    ...importCandidatesFor(imported).map(({ id, name }) => choiceOf(id ?? "", phrase("SR6.Import.update", { name }))),
    choiceOf(SKIP, phrase("SR6.Import.skip")),
  ];
  const label = localizeKey("SR6.Import.place", { name: actor.name });
  return {
    name: actor.name,
    kind: `TYPES.Actor.${actor.type}`,
    place: { ...selectField(name, "SR6.Import.place", place, choices), label },
    isSkipped: place === SKIP,
    hasNoPlace: choices.length === 1,
    isUnplaced: place === SKIP && choices.length > 1 && !mayCreate,
    changes: overwrite && viewOfChanges(overwrite, name),
    attributes: ATTRIBUTES.flatMap((id) => {
      const value = numberAt(actor.system, `attributes.${id}.base`);
      return isPerson && value ? { label: `SR6.Short.${id}`, value } : [];
    }),
    contents: contentsOf(actor.items),
    vehicles: vehicles.map((vehicle) => vehicle.name).join(", "),
    waitsForGM: vehicles.length > 0 && !mayCreate && !game.users.activeGM,
    lines: reportLines(imported),
    differences: settingDifferencesOf(imported.basis, currentRuleSettings()).map(({ key, choice, text }) => {
      const offer = game.user.can("SETTINGS_MODIFY") && phrase("SR6.Import.Setting.switch", { choice });
      return { key, text, index, parcel: input.id, offer };
    }),
  };
}

export function viewOfImportInput(input: ImportInput): ImportInputView {
  const { id, name, conversion, refusals } = input;
  if (!conversion) return { id, name, refusals };
  const households = conversion.imports.map((one, index) => viewOfImportedActor(one, input, index));
  const packs = conversion.packs.map((pack) => ({
    label: pack.label,
    count: pack.imports.length + pack.items.length,
    lines: namedReportLines(pack, currentRuleSettings()),
  }));
  const [format, lines] = [`SR6.Import.Format.${conversion.format}`, reportLines(conversion)];
  return { id, name, refusals, format, lines, households, contents: contentsOf(conversion.items), packs };
}

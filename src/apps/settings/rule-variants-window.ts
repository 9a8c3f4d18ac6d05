import { isActiveGM } from "../../foundry/documents";
import { chooseReadings } from "../../foundry/settings";
import { SYSTEM_ID, template } from "../../foundry/system";
import { DEFAULT_READINGS, READINGS } from "../../rules/settings/rule-variants";
import { isOneOf, keysOf, recordOf } from "../../rules/util/lists";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const RULES = keysOf(DEFAULT_READINGS);

/** Sets every rule that the fan summary and the rulebook give differently, at once. */
class ReadingsWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "sr6-readings",
    classes: ["sr6", "sr6-readings"],
    window: { title: "SR6.Readings.title" },
    position: { width: 560 },
    actions: {
      async choose(this: ReadingsWindow, _event: Event, { dataset: { reading } }: HTMLElement): Promise<void> {
        await chooseReadings(isOneOf(READINGS, reading) ? recordOf(RULES, () => reading) : DEFAULT_READINGS);
        await this.close();
      },
    },
  };

  static override PARTS = { body: { template: template("readings") } };

  protected override async _prepareContext(
    options: foundry.applications.api.ApplicationV2.RenderOptions & { isFirstRender: boolean },
  ): Promise<foundry.applications.api.HandlebarsApplicationMixin.RenderContext> {
    const rules = RULES.map((key) => ({
      name: `SR6.Settings.${key}.name`,
      readings: READINGS.map((reading) => ({
        label: `SR6.Settings.${key}.${reading}`,
        usual: DEFAULT_READINGS[key] === reading,
      })),
    }));
    return Object.assign(await super._prepareContext(options), { rules });
  }
}

export function registerReadings(): void {
  game.settings.registerMenu(SYSTEM_ID, "readings", {
    name: "SR6.Readings.title",
    label: "SR6.Readings.open",
    hint: "SR6.Readings.hint",
    icon: "fa-solid fa-book",
    type: ReadingsWindow,
    restricted: true,
  });
}

/** A new world asks its GM, once. */
export async function askForReadings(): Promise<void> {
  if (!isActiveGM() || game.settings.get(SYSTEM_ID, "readingChosen")) return;
  await new ReadingsWindow().render({ force: true });
  await game.settings.set(SYSTEM_ID, "readingChosen", true);
}

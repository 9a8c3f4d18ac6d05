import { SYSTEM_ID, template } from "../../foundry/system";
import { DEFAULT_RULE_VARIANTS, RULE_VARIANT_CHOICES } from "../../rules/settings/rule-variants";
import { isOneOf, keysOf, recordOf } from "../../rules/util/lists";
import type { RenderContext, RenderOptions } from "../common/live-window";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const RULES = keysOf(DEFAULT_RULE_VARIANTS);

interface RuleView {
  name: string;
  readings: { label: string; usual: boolean }[];
}

/** The window that sets all the rule variants at once: the rules on which the fan summary and the rulebook differ. */
export class RuleVariantsWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "sr6-readings",
    classes: ["sr6", "sr6-readings"],
    window: { title: "SR6.Readings.title" },
    position: { width: 560 },
    actions: {
      async choose(this: RuleVariantsWindow, _event: Event, { dataset: { reading } }: HTMLElement): Promise<void> {
        const all = isOneOf(RULE_VARIANT_CHOICES, reading) && recordOf(RULES, () => reading);
        const variants = all || DEFAULT_RULE_VARIANTS;
        await Promise.all(RULES.map((key) => game.settings.set(SYSTEM_ID, key, variants[key])));
        await this.close();
      },
    },
  };

  static override PARTS = { body: { template: template("readings") } };

  protected override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const rules: RuleView[] = RULES.map((key) => ({
      name: `SR6.Settings.${key}.name`,
      readings: RULE_VARIANT_CHOICES.map((reading) => ({
        label: `SR6.Settings.${key}.${reading}`,
        usual: DEFAULT_RULE_VARIANTS[key] === reading,
      })),
    }));
    return Object.assign(await super._prepareContext(options), { rules });
  }
}

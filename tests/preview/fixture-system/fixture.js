// A made-up system that uses as much of the preview table's applications as it can, in few lines.
const { api, apps, sheets, ux } = foundry.applications;
const { HTMLField, NumberField, SchemaField } = foundry.data.fields;

const template = (name) => `systems/fixture/templates/${name}.hbs`;
const count = (initial) => new NumberField({ required: true, nullable: false, integer: true, min: 0, initial });

class HeroData extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { health: new SchemaField({ value: count(6), max: count(6) }), notes: new HTMLField() };
  }
}

class HeroSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["hero"],
    position: { width: 420, height: 420 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      greet() {
        return ChatMessage.create({ content: "Well met", speaker: ChatMessage.getSpeaker({ actor: this.actor }) });
      },
    },
  };

  static TABS = { primary: { tabs: [{ id: "main" }, { id: "tools" }], initial: "main", labelPrefix: "FIXTURE.Tabs" } };

  static PARTS = {
    tabs: { template: "templates/generic/tab-navigation.hbs" },
    main: { template: template("main") },
    tools: { template: template("tools"), scrollable: [""] },
  };

  async _prepareContext(options) {
    return {
      ...(await super._prepareContext(options)),
      health: this.actor.system.schema.getField("health.value"),
      notes: await ux.TextEditor.implementation.enrichHTML(this.actor.system.notes, { secrets: this.actor.isOwner }),
      tools: this.actor.items.contents.sort((a, b) => a.sort - b.sort),
    };
  }
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = HeroData;
  apps.DocumentSheetConfig.registerSheet(Actor, "fixture", HeroSheet, { types: ["hero"], makeDefault: true });
  game.settings.register("fixture", "luck", { name: "FIXTURE.Luck", scope: "world", config: true, type: count(1) });
});

import { registerActorPanel } from "../sheets/actor/registry";

registerActorPanel({
  id: "advancement",
  tab: { order: 70, template: "character/advancement" },
  onlyInView: true,
  context: async (view) => (await import("./advancement-view")).viewOfAdvancement(view),
});

// What a grunt's or a critter's sheet has beyond a runner's. It loads with the first such sheet.

import type { ActorModels } from "../../../data/actors/models";
import { localizeKey } from "../../../foundry/localize";
import { choosableActors } from "../../../play/secrets/knowledge";
import { phrase } from "../../../rules/core/text";
import { actorField } from "../../common/actor-select";
import type { Field } from "../../common/fields";
import { fieldsOf } from "../../common/schema-fields";
import { registerTemplates } from "../../common/templates";

registerTemplates(
  import.meta.glob<string>(["/templates/character/block.hbs"], { query: "?raw", import: "default", eager: true }),
);

export function npcFields(system: ActorModels["npc"]): Field[] {
  const { parent: actor, team } = system;
  return fieldsOf(system, [
    ["kind", "SR6.NpcKind"],
    "professionalRating",
    actorField({
      of: actor.uuid,
      name: "system.team",
      label: "SR6.Sheet.team",
      none: phrase("SR6.Sheet.ownTeam"),
      // A team that this user does not know is kept, and not named.
      picked: team,
      offer: () =>
        choosableActors(({ type, id }) => type === "npc" && id !== actor.id)
          .filter((other) => other.isOwner && !other.isToken)
          .map(({ uuid, name }) => ({ value: uuid, label: name })),
    }),
    "twoMonitors",
    ["printed", { placeholder: localizeKey("SR6.Sheet.byFormula") }],
    ["move", "SR6.Target"],
  ]);
}

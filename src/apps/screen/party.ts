// The party, as the GM screen lists it.

import { ActorData } from "../../data/actors/character";
import { assetsFromData } from "../../data/gear/assets";
import { localize } from "../../foundry/localize";
import { playerCharacters } from "../../play/actions/participants";
import { TRACKS } from "../../rules/character/monitors";
import { reserveLabel, RESERVES } from "../../rules/character/reserves";
import { phrase } from "../../rules/core/text";
import { heatEffects, highestHeat } from "../../rules/social/heat";
import { addUp } from "../../rules/util/lists";
import { checkField } from "../common/fields";
import { viewOfConditions } from "../sheets/actor/status-view";

type Actor = Actor.Implementation;

function viewOfRunner(actor: Actor, system: ActorData, isTicked: boolean): object {
  const assets = assetsFromData(system);
  const heats = [{ name: phrase("SR6.Heat.overall"), heat: assets.heat }, ...assets.factions];
  return {
    id: actor.id,
    name: actor.name,
    img: actor.img,
    tick: checkField(`runner:${actor.id ?? ""}`, phrase("SR6.Screen.include", { name: actor.name }), isTicked),
    conditions: viewOfConditions(actor),
    monitors: TRACKS.map((track) => {
      const { max, value } = system.monitors[track];
      return { track, max, filled: max - value, percent: Math.round((100 * (max - value)) / max) };
    }),
    system,
    reserves: {
      total: addUp(RESERVES.map((id) => system.reserves[id].value)),
      max: addUp(RESERVES.map((id) => system.reserves[id].max)),
      parts: RESERVES.filter((id) => system.reserves[id].max > 0).map((id) => ({
        label: reserveLabel(id),
        value: system.reserves[id].value,
      })),
    },
    nuyen: phrase("SR6.Money.nuyen", { amount: system.nuyen }),
    heat: highestHeat([assets]),
    heats: heats.map(({ name, heat }) => localize(phrase("SR6.Sheet.named", { name, what: heat }))).join(" · "),
  };
}

export function viewOfParty(leftOut: ReadonlySet<string>): { runners: object[]; heat: object; factions: string[] } {
  const members = playerCharacters().flatMap((actor) =>
    actor.system instanceof ActorData ? [{ actor, system: actor.system }] : [],
  );
  const estates = members.map(({ system }) => assetsFromData(system));
  const level = highestHeat(estates);
  return {
    runners: members.map(({ actor, system }) => viewOfRunner(actor, system, !leftOut.has(actor.id ?? ""))),
    heat: { level, effects: heatEffects(level) },
    factions: [...new Set(estates.flatMap(({ factions }) => factions.map(({ name }) => name)))],
  };
}

// The reserves, stress and Essence that a sheet shows under the Reserves ruleset, in place of Edge.

import type { ActorData } from "../../../data/actors/character";
import { localize } from "../../../foundry/localize";
import { currentPhase } from "../../../foundry/settings";
import { DOMAINS, reserveLabel, RESERVES, spendableEssence } from "../../../rules/character/reserves";
import { phrase } from "../../../rules/core/text";
import { registerTemplates } from "../../common/templates";
import type { ActionView } from "./row-types";
import { boxesOf, type ReservesView } from "./vitals";

registerTemplates(
  import.meta.glob<string>(["/templates/parts/reserves.hbs"], { query: "?raw", import: "default", eager: true }),
);

export function viewOfReserves(system: ActorData, actions: ActionView[]): ReservesView {
  const reserves = RESERVES.filter((id) => system.reserves[id].max > 0).map((id) => {
    const reserve = system.reserves[id];
    const name = phrase("SR6.Reserves.reserve", { reserve: reserveLabel(id) });
    const pips = boxesOf(0, reserve.max, reserve.value, name);
    return { id, label: localize(reserveLabel(id)), name: localize(name), reserve, pips };
  });
  return {
    reserves,
    actions,
    stress: system.stress,
    essence: spendableEssence(system),
    inLegwork: currentPhase() === "legwork",
    protections: DOMAINS.filter((domain) => system.protection[domain] > 0).map((domain) =>
      phrase("SR6.Reserves.protection", { domain: phrase(`SR6.Domain.${domain}`), points: system.protection[domain] }),
    ),
  };
}

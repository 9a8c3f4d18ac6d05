// The reserves, stress and Essence that a sheet shows under the Reserves ruleset, in place of Edge.

import type { ActorData } from "../../../data/actors/character";
import { localize } from "../../../foundry/localize";
import { currentPhase } from "../../../foundry/settings";
import { DOMAINS, reserveLabel, RESERVES, spendableEssence } from "../../../rules/character/reserves";
import { phrase } from "../../../rules/core/text";
import { boxesOf } from "./vitals";

export function viewOfReserves(system: ActorData): object {
  const reserves = RESERVES.filter((id) => system.reserves[id].max > 0).map((id) => {
    const reserve = system.reserves[id];
    const name = phrase("SR6.Reserves.reserve", { reserve: reserveLabel(id) });
    return {
      id,
      label: localize(reserveLabel(id)),
      name: localize(name),
      reserve,
      pips: boxesOf(0, reserve.max, reserve.value, name),
    };
  });
  return {
    reserves,
    stress: system.stress,
    essence: spendableEssence(system),
    inLegwork: currentPhase() === "legwork",
    protections: DOMAINS.filter((domain) => system.protection[domain] > 0).map((domain) =>
      phrase("SR6.Reserves.protection", { domain: phrase(`SR6.Domain.${domain}`), points: system.protection[domain] }),
    ),
  };
}

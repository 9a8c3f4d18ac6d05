import { worldActorsWith } from "../../data/actors/actor-index";
import { ActorData } from "../../data/actors/character";
import { compareNames } from "../../foundry/localize";

/** Whether a draft or an import would have anything of this actor's to overwrite. */
export function hasBeenPlayed({ system }: SR6Actor): boolean {
  if (!(system instanceof ActorData && system.isBlank)) return true;
  const { karmaSpent, heat, reputation } = system.stored;
  return [karmaSpent, heat, reputation].some((figure) => figure !== 0);
}

/** The players' characters, but for any that is only a stash. */
export function playerCharacters(): SR6Actor[] {
  const isRunner = ({ type, system, hasPlayerOwner }: SR6Actor): boolean =>
    type === "character" && hasPlayerOwner && system instanceof ActorData && !system.stash && !system.isBlank;
  const runners = worldActorsWith("shared").filter(isRunner);
  return runners.sort(compareNames);
}

import { ActorData } from "../../data/actors/character";

/** Whether a draft or an import would have anything of this actor's to overwrite. */
export function hasBeenPlayed({ system }: Actor.Implementation): boolean {
  if (!(system instanceof ActorData && system.isBlank)) return true;
  const { karmaSpent, heat, reputation } = system.stored;
  return [karmaSpent, heat, reputation].some((figure) => figure !== 0);
}

import { Refusal } from "../rules/text";

/**
 * For work that looks before it creates or deletes. Another client may get there in the same moment, and Foundry then
 * refuses this one. By then this client has heard what the other did, so a second look finds what is left to do.
 */
export async function despiteRace<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return work();
  }
}

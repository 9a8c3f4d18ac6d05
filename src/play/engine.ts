// What start-up's hooks, documents, cards and API call for, once something is played. `load.ts` hands it out.

export { act, performNow } from "./act";
export { findAction } from "./actions";
export { followUp, retarget, retry } from "./again";
export { ageMagic } from "./ageing";
export { followMessage, followReceipts, sweepAfter } from "./following";
export { ageMatrix, followOverwatch, sweepLinks } from "./overwatch";
export { followDeparture } from "./servants";
export {
  answerFor,
  answerWithDialog,
  apply,
  changeRoster,
  edit,
  react,
  resolveAll,
  resolveShown,
  spend,
  undo,
  waive,
} from "./steps";
export { Thread } from "./thread";
export { endFight, endRound, endTurn, passTime, testSurprise } from "./upkeep";

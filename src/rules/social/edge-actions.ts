import { changeCount } from "../changes/consequence";
import { phrase } from "../core/text";
import { registerEdgeActions } from "../edge/boosts";

const DRAMA_EARNINGS = 200;

registerEdgeActions({
  bringTheDrama: {
    cost: 2,
    requiresTag: "skill.con",
    consequences: ({ key, spender }) =>
      changeCount(key, spender, "nuyen", DRAMA_EARNINGS, phrase("SR6.Boost.bringTheDrama")),
  },
  longCon: { cost: 2, requiresTag: "skill.con", note: phrase("SR6.Note.longCon") },
  bigSpeech: {
    cost: 4,
    requiresTag: "skill.influence",
    // The first roll of a Big Speech is teamwork for the second.
    complete: (speech) => ({ ...speech, helpers: [{ ...speech.actor, id: "rehearsal" }, ...speech.helpers] }),
  },
});

// A status that a card took off comes back with that card's undo, unless the card that gave it has been undone.

import { describe, expect, test } from "vitest";
import { stateOf } from "../../support/gestures.ts";
import { withHands } from "../../support/record.ts";
import { useTable, worldOf } from "../../support/suite.ts";

describe("on an actor who has all the receipts that are kept", () => {
  const table = useTable(14, worldOf());

  test.each([
    ["stays off once its own card is undone", true, ["cover"]],
    ["comes back while its own card stands", false, ["cover", "prone"]],
  ])("a status %s", async (_name, isUndone, statuses) => {
    const gm = await withHands(await table.join("Gamemaster"));
    await gm.evaluate(async (isUndone) => {
      const cards = [];
      for (let time = 0; time < 26; time++)
        cards.push(await act("Monica", "combat.dropProne"), await act("Monica", "combat.standUp"));
      const [dropped, stood] = cards.slice(-2);
      if (isUndone) await dropped.undo({ waive: true });
      await act("Monica", "combat.takeCover");
      await stood.undo();
    }, isUndone);
    expect((await stateOf(gm, "Monica")).statuses.sort()).toEqual(statuses);
  });
});

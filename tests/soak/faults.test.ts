import { describe, test } from "vitest";
import { runFaults } from "../support/faults/run.ts";
import { WORLD } from "../support/faults/world.ts";
import { useTable } from "../support/suite.ts";

/** An odd seed plays as v13, and an even one as v14. */
const SEEDS = (process.env.FAULT_SEEDS ?? "13,14").split(",").map(Number);

describe.each(SEEDS)("1,500 random steps from seed %i", (seed) => {
  const table = useTable(seed % 2 ? 13 : 14, WORLD, { delay: 2 });

  test("leave everyone with the same table, nothing lost or doubled, and no turn skipped", { timeout: 900_000 }, () =>
    runFaults(table, seed),
  );
});

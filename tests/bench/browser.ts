// Times the compendium browser's filtering, over a module's pack of 10,000 entries.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readPacks } from "../../tools/packs/read.ts";
import { showTab } from "../support/gestures.ts";
import { writePackage } from "../support/packages.ts";
import { openTable, type TableOptions } from "../support/table.ts";

const ENTRIES = 10_000;
const MAKERS = ["Škoda", "Défense", "Müller", "Ares", "Fuchi", "Shiawase", "Évo"];
/** Each matches more rows than are drawn at once. */
const SEARCHES = ["e", "skoda", "DEF 1", "a e r", "muller mk", "", "évo"];

/** Runs in the page: from the input event until the new rows are laid out. */
const FILTERING = `async (text) => {
  const root = document.querySelector("#sr6-browser");
  const input = root.querySelector("[name=search]");
  await new Promise((resolve) => setTimeout(resolve, 100));
  const drawn = new Promise((resolve) =>
    foundry.applications.instances.get(root.id).addEventListener("render", resolve, { once: true }));
  input.value = text;
  const start = performance.now();
  input.dispatchEvent(new InputEvent("input", { bubbles: true }));
  await drawn;
  root.querySelector("tbody tr:last-child").getBoundingClientRect();
  return performance.now() - start;
}`;

/** The time of each run, in milliseconds. */
export async function timeFiltering(options: TableOptions, runs: number) {
  const models = (await readPacks()).flatMap((pack) => pack.items);
  const items = Array.from({ length: ENTRIES }, (_, index) => {
    const { name, type, img, system } = models[index % models.length];
    return { name: `${MAKERS[index % MAKERS.length]} ${name} Mk ${index}`, type, img, system };
  });
  const folder = await mkdtemp(join(tmpdir(), "shadowrun6e-bench-"));
  await writePackage("module", folder, { id: "bulk", title: "Bulk", packs: [{ name: "all", label: "All", items }] });
  const table = await openTable({ ...options, moduleDirs: [folder] });
  try {
    const page = await table.join("Player1");
    await showTab(page, "compendium");
    await page.getByRole("button", { name: "Compendium browser" }).click();
    await page.getByText(new RegExp(`${ENTRIES / 1000},\\d{3} entries`)).waitFor();
    const times = [];
    for (let run = 0; run < runs; run++) {
      times.push(await page.evaluate(`(${FILTERING})(${JSON.stringify(SEARCHES[run % SEARCHES.length])})`));
    }
    if (table.errors.length > 0) throw new Error(table.errors.join("\n"));
    return times;
  } finally {
    await table.close();
    await rm(folder, { recursive: true, force: true });
  }
}

// A name may be added to tests/stored/public-names.json, but never taken out.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import "../../../src/rules/subsystems.ts";
import { Options } from "../../../src/rules/actions/roll-options.ts";
import { TRADE_ACTIONS } from "../../../src/rules/gear/trade-actions.ts";
import { actionsForRuleset, RULESETS } from "../../../src/rules/rulesets.ts";
import { parseCommand } from "../../../tools/cli/arguments.ts";
import { manifest } from "../../../tools/manifest.ts";
import { inProject } from "../../../tools/project.ts";
import PINNED from "../../stored/public-names.json";
import { frozenWorld, openStored } from "../../support/stored.ts";

const { paths, commands, ...LISTS } = PINNED;
const PAGE = readFileSync(inProject("docs/api.md"), "utf8");

const quotedIn = (text: string) => [...text.matchAll(/`([^`\n]+)`/g)].map(([, code]) => code);
const wordsIn = (text: string) => quotedIn(text).flatMap((code) => code.match(/\w+/g) ?? []);
const without = (names: string[], known: string[]) => names.filter((name) => !known.includes(name));

/** The cells of each row of the tables with this first heading. */
const rowsUnder = (heading: string) =>
  PAGE.split("\n\n")
    .filter((block) => block.startsWith(`| ${heading} `))
    .flatMap((table) => table.split("\n").slice(2))
    .map((row) => row.split("|").slice(1, -1));

/** The names that a macro finds at the table. */
async function namesInPlay({ hooks, paths }) {
  const { api } = game.system;
  const { keys } = Object;
  const monica = game.actors.getName("Monica");
  const heard = [];
  for (const hook of hooks) Hooks.on(hook, () => void heard.push(hook));
  const options = {
    targets: [canvas.scene.tokens.getName("Guard B")],
    visibility: "public",
    waive: true,
    dialog: false,
  };
  const message = await api.act(monica, monica.itemTypes.weapon[0], { ...options, distance: 5 });
  await message.resolve();
  await api.act(monica, "skill.firearms", { helpers: [] });

  const [focus, contact] = ["focus", "contact"].map((type) => game.items.find((item) => item.type === type).toObject());
  const rolling = { name: "Club", type: "weapon", system: { roll: { first: "athletics" } } };
  const bonded = { ...focus, system: { ...focus.system, bonded: true } };
  const formula = { name: "Ice", type: "spell", system: { alchemical: true } };
  await monica.createEmbeddedDocuments("Item", [focus, bonded, formula, contact, rolling]);
  for (const pack of ["weapons", "spells", "rituals", "explosives", "critterPowers", "complexForms", "toxins"]) {
    const entries = await game.packs.get(`shadowrun6e.${pack}`).getDocuments();
    await monica.createEmbeddedDocuments(
      "Item",
      entries.map((entry) => entry.toObject()),
    );
  }
  await monica.update({ "system.skills.enchanting.rank": 1 });
  await Item.create({ name: "Me", type: "sin" }, { parent: monica });
  const actions = api.actionsOf(monica).map(({ id }) => id);
  const documents = [monica, ...monica.items, ...game.actors, ...game.items];
  const lost = Object.entries(paths).flatMap(([type, own]) => {
    const { system } = documents.find((one) => one.type === type);
    return own
      .filter((path) => foundry.utils.getProperty(system, path) === undefined)
      .map((path) => `${type}: ${path}`);
  });
  const ids = Object.entries(api.rules).map(([name, list]) => [name, Array.isArray(list) ? list : keys(list)]);
  return {
    ...Object.fromEntries(ids),
    api: keys(api),
    rules: keys(api.rules),
    message: Object.getOwnPropertyNames(CONFIG.ChatMessage.documentClass.prototype),
    exchange: keys(message.exchange),
    target: keys(message.exchange.targets[0]),
    hooks: heard,
    actions,
    itemActions: actions.filter((id) => id.startsWith("item.")).map((id) => id.split(".")[2]),
    options: [...keys(options), "helpers"],
    settings: [...game.settings.settings.values()]
      .filter((one) => one.namespace === game.system.id)
      .map(({ key }) => key),
    classes: [...CONFIG.Dice.rolls, ...documents.map(({ sheet }) => sheet.constructor)].map(({ name }) => name),
    lost,
  };
}

/** Those of these options that one of Monica's actions takes, or buying. It shows that by refusing a bad value by name. */
async function optionsTakenAmong(names) {
  const { act, actionsOf } = game.system.api;
  const monica = game.actors.getName("Monica");
  const ware = (await game.packs.get("shadowrun6e.augmentations").getIndex()).getName("Datajack").uuid;
  const ids = actionsOf(monica).map(({ id }) => id);
  async function isTaken(name) {
    for (const id of ["gear.buy", ...ids]) {
      const options = { ...(id === "gear.buy" && { ware }), [name]: {} };
      const refusal = await act(monica, id, options).then(
        () => "",
        ({ message }) => message,
      );
      if (refusal.startsWith(`${name} `)) return true;
    }
    return false;
  }
  const taken = [];
  for (const name of names) if (await isTaken(name)) taken.push(name);
  return taken;
}

test("every pinned name is still there", async () => {
  const table = await openStored(frozenWorld(), 14);
  const gm = await table.join("Gamemaster");
  const found = await gm.evaluate(namesInPlay, PINNED);
  const everyAction = Object.values(RULESETS).flatMap(actionsForRuleset);
  found.actions.push(...everyAction.map(({ id }) => id), ...Object.keys(TRADE_ACTIONS));
  found.options.push(
    ...Object.keys(Options.entries),
    ...everyAction.flatMap(({ options = {} }) => Object.keys(options)),
  );
  found.options.push(...(await gm.evaluate(optionsTakenAmong, without(LISTS.options, found.options))));
  found.types = Object.values(manifest.documentTypes).flatMap(Object.keys);

  const gone = Object.entries(LISTS).flatMap(([list, names]) =>
    without(names, found[list]).map((name) => `${list}: ${name}`),
  );
  expect([...gone, ...found.lost]).toEqual([]);
  expect([...without(found.api, LISTS.api), ...without(found.rules, LISTS.rules)], "not yet pinned").toEqual([]);
  expect(table.errors).toEqual([]);
});

test.each(commands)("the command still takes %s", (line) => {
  const args = line.split(" ");
  expect(parseCommand(args, {}).name).toBe(args[0].replace("--", ""));
});

test("the API page names what is pinned", () => {
  const { api, rules, message, exchange, target, hooks, itemActions, options, actions } = LISTS;
  // The page gives the rule by which these are named.
  const listed = actions.filter((id) => !/^(skill|matrix)\./.test(id));
  const names = [api, rules, message, exchange, target, hooks, itemActions, options, listed].flat();
  expect(
    without(
      names.flatMap((name) => name.split(".")),
      wordsIn(PAGE),
    ),
  ).toEqual([]);
  expect(
    without(
      manifest.packs.map(({ name }) => name),
      quotedIn(PAGE),
    ),
  ).toEqual([]);
});

test("what the API page's tables promise is pinned", () => {
  const actions = rowsUnder("Ids").flatMap(([ids, meaning]) => {
    const group = /^ `(\w+)\.<\w+>`(,|\s*$)/.exec(ids)?.[1];
    const own = group ? quotedIn(meaning).map((name) => (name.includes(".") ? name : `${group}.${name}`)) : [];
    return [...quotedIn(ids), ...own].filter((id) => /^\w+\.\w+$/.test(id));
  });
  const firstCells = (heading: string) =>
    rowsUnder(heading)
      .map(([cell]) => cell)
      .join(" ");
  const segments = [
    ...Object.values(paths)
      .flat()
      .flatMap((path) => path.split(".")),
    "name",
    "domain",
  ];
  expect(actions.length).toBeGreaterThan(100);
  expect(without(actions, LISTS.actions)).toEqual([]);
  expect(without(quotedIn(firstCells("Option")), LISTS.options)).toEqual([]);
  expect(quotedIn(firstCells("Hook"))).toEqual(LISTS.hooks);
  expect(without(wordsIn(firstCells("Under") + firstCells("Key,")), segments)).toEqual([]);
});

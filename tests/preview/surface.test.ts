/** The preview table may offer a system nothing that Foundry does not. */
import { beforeAll, describe, expect, it } from "vitest";
import { PRIMITIVE_EXTENSIONS } from "../../preview/client/core/utils/primitives.ts";
import { useFixtureTable } from "./fixture-table.ts";
import { loadPublishedTypes } from "./published-types.ts";
import { NOT_FOUNDRY, NOT_IN_V13_TYPES, V14_ONLY } from "./surface-exceptions.ts";

/** Runs in the page. Lists each member once, under the first path that reaches it. */
function listSurface(): string[] {
  const blank = document.body.appendChild(document.createElement("iframe")).contentWindow;
  const paths: string[] = [];
  const seen = new Set<object>();
  const isBuiltIn = (holder) => {
    const cls = typeof holder === "function" ? holder : Object.hasOwn(holder, "constructor") && holder.constructor;
    return cls && /\[native code\]/.test(Function.prototype.toString.call(cls));
  };
  const isClass = (value) => typeof value === "function" && /^class\b/.test(Function.prototype.toString.call(value));
  const isPlain = (value) => value && Object.getPrototypeOf(value) === Object.prototype;
  // Their keys are data.
  const tables =
    /\.(dataModels|termTypes|typeLabels|sheetClasses|events|translations|documentTypes|flags|DEFAULT_OPTIONS|PARTS|TABS|ALLOWED_HTML_ATTRIBUTES|CHAT_COMMANDS)$/;

  function walk(path: string, object, depth: number) {
    for (
      let holder = object;
      holder && !isBuiltIn(holder) && !seen.has(holder);
      holder = Object.getPrototypeOf(holder)
    ) {
      seen.add(holder);
      for (const [key, { value, get, set }] of Object.entries(Object.getOwnPropertyDescriptors(holder))) {
        const ofEveryFunction = typeof holder === "function" && ["name", "length", "prototype"].includes(key);
        // A deprecated member is there only to throw, with one function as its getter and its setter.
        if (ofEveryFunction || key === "constructor" || (get && get === set)) continue;
        paths.push(`${path}.${key}`);
        if (depth > 0) descend(`${path}.${key}`, value, depth - 1);
      }
    }
  }

  function descend(path: string, value, depth: number) {
    if (isClass(value)) {
      walk(`${path}.prototype`, value.prototype, 0);
      walk(path, value, 0);
    } else if (isPlain(value) && !tables.test(path)) walk(path, value, depth);
    else if (/^(game|ui)\.\w+$/.test(path) && typeof value === "object" && value) walk(path, value, 0);
  }

  const added = Object.keys(globalThis).filter((key) => !(key in blank) && !/^(\d|__)/.test(key));
  paths.push(...added);
  for (const root of ["foundry", "CONFIG", "game", "ui", "canvas"]) walk(root, globalThis[root], 5);
  const [actor, scene] = [game.actors.contents[0], game.scenes.active];
  const samples = [actor, scene, scene.tokens.contents[0], new ChatMessage(), new Combat(), new Combatant()];
  samples.push(new Item({ name: "A", type: "tool" }), new ActiveEffect({ name: "A" }), new Macro({ name: "A" }));
  samples.push(game.release.generation === 13 ? new MeasuredTemplateDocument() : new RegionDocument({ name: "A" }));
  for (const sample of samples) {
    const name = sample.documentName.replace(/Token|MeasuredTemplate|Region/, "$&Document");
    walk(`foundry.documents.${name}.prototype`, sample, 0);
  }
  walk("foundry.documents.Scene.prototype.grid", scene.grid, 0);
  return paths;
}

const primitives = Object.entries(PRIMITIVE_EXTENSIONS).flatMap(([path, members]) =>
  Object.keys(members).map((name) => `${path}.${name}`),
);

let standingOf: ReturnType<typeof loadPublishedTypes>;
beforeAll(() => {
  standingOf = loadPublishedTypes();
});

it("tells published, deprecated and invented names apart", () => {
  const paths = ["renderHTML", "getHTML", "renderCard"].map(
    (name) => `foundry.documents.ChatMessage.prototype.${name}`,
  );
  expect(paths.map(standingOf)).toEqual(["published", "deprecated", "missing"]);
});

describe.each([13, 14] as const)("the surface of v%i", (generation) => {
  const as = useFixtureTable(generation);

  it("is in Foundry's published types, but for the listed exceptions", async () => {
    const surface = [...(await (await as("Gamemaster")).evaluate(listSurface)), ...primitives];
    expect(surface).toEqual(
      expect.arrayContaining(["foundry.utils.mergeObject", "foundry.applications.api.ApplicationV2.prototype.render"]),
    );
    const exceptions = [...NOT_FOUNDRY, ...NOT_IN_V13_TYPES, ...(generation === 14 ? V14_ONLY : [])];
    const covers = (exception: string, path: string) => `${path}.`.startsWith(`${exception}.`);
    const unpublished = surface.filter((path) => standingOf(path) !== "published");
    expect(unpublished.filter((path) => !exceptions.some((one) => covers(one, path)))).toEqual([]);
    expect(exceptions.filter((one) => !unpublished.some((path) => covers(one, path)))).toEqual([]);
  });
});

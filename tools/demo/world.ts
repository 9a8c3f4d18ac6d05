import { manifest } from "../manifest.ts";
import { readPacks } from "../packs/read.ts";
import { inProject } from "../project.ts";
import { assertUnique, parseSource, readYaml } from "../sources.ts";
import { actorNamed, expandActor, type WorldActor } from "./actor.ts";
import { assignCrews, emptyGarage } from "./crew.ts";
import { type DocumentSource, idOf } from "./documents.ts";
import { expandJournal } from "./journal.ts";
import { type SceneSource, type UserSource, worldSchema, type WorldSource } from "./source.ts";

const DISPLAY_ALWAYS = 50;

type Collection = "users" | "actors" | "items" | "scenes" | "journal" | "messages" | "macros" | "folders" | "settings";

/** A world as the preview table loads it. */
export type World = { title: string } & Record<Collection, DocumentSource[]>;

const ROLES = { player: 1, gamemaster: 4 };
const SQUARE_GRID = 1;
const GRID_SIZE = 100;

/** Reading the packs takes a second, and the tests expand hundreds of worlds. */
let reading: ReturnType<typeof readPacks> | undefined;

function expandUser({ name, role, character, color }: UserSource, actors: readonly WorldActor[]): DocumentSource {
  const actorId = character === undefined ? null : actorNamed(character, actors)._id;
  return { _id: idOf("User", name), name, role: ROLES[role], character: actorId, color };
}

function expandScene(scene: SceneSource, active: boolean, actors: readonly WorldActor[]): DocumentSource {
  return {
    _id: idOf("Scene", scene.name),
    name: scene.name,
    active,
    width: scene.columns * GRID_SIZE,
    height: scene.rows * GRID_SIZE,
    padding: 0,
    grid: { type: SQUARE_GRID, size: GRID_SIZE, distance: 1, units: "m" },
    flags: scene.noise > 0 ? { [manifest.id]: { noise: scene.noise } } : {},
    tokens: scene.tokens.map(({ actor, name, column, row, linked, hidden }, index) => {
      const { _id: actorId, prototypeToken: prototype } = actorNamed(actor, actors);
      // Only a prototype has this field.
      const { appendNumber, ...prototypeToken } = prototype;
      return {
        _id: idOf("Token", scene.name, index),
        ...structuredClone(prototypeToken),
        // A newcomer is told whom to click by name.
        displayName: DISPLAY_ALWAYS,
        name: name ?? prototypeToken.name,
        actorId,
        actorLink: linked ?? prototypeToken.actorLink,
        hidden,
        x: column * GRID_SIZE,
        y: row * GRID_SIZE,
      };
    }),
  };
}

/** Checks a world in the compact form, and expands it to Foundry's source data. */
export async function expandWorld(source: WorldSource): Promise<World> {
  const parsed = parseSource(worldSchema, source, "world");
  const { title, users, actors: actorSources, scenes, journals, messages, settings } = parsed;
  const packs = await (reading ??= readPacks());
  const actors = actorSources.map((actor) => expandActor(actor, users, packs));
  actors.push(...actors.flatMap(emptyGarage));
  for (const [kind, named] of Object.entries({ user: users, actor: actors, scene: scenes, journal: journals })) {
    const names = named.map(({ name }) => name);
    assertUnique(`${kind} name`, names);
  }
  assignCrews(actorSources, actors);
  const expandedUsers = users.map((user) => expandUser(user, actors));
  return {
    title,
    users: expandedUsers,
    actors,
    items: [],
    scenes: scenes.map((scene, index) => expandScene(scene, index === 0, actors)),
    journal: journals.map((journal) => expandJournal(journal, users)),
    messages: messages.map((content, index) => ({
      _id: idOf("ChatMessage", index),
      type: "base",
      author: expandedUsers[0]?._id,
      timestamp: Date.now() - messages.length + index,
      content,
    })),
    macros: [],
    folders: [...new Set(actorSources.flatMap(({ folder }) => folder ?? []))].map((name) => ({
      _id: idOf("Folder", name),
      name,
      type: "Actor",
    })),
    settings: Object.entries(settings).map(([key, value]) => ({
      _id: idOf("Setting", key),
      key,
      value: JSON.stringify(value),
    })),
  };
}

/** The demo world in its compact form. `expandWorld` checks it. */
export async function readDemoSource(): Promise<WorldSource> {
  return (await readYaml(inProject("demo/world.yml"))) as WorldSource;
}

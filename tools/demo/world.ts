import { Failure } from "../failure.ts";
import { readPacks } from "../packs/read.ts";
import { inProject } from "../project.ts";
import { assertUnique, parseSource, readYaml } from "../sources.ts";
import { expandActor, type WorldActor } from "./actor.ts";
import { type DocumentSource, idOf } from "./documents.ts";
import { type SceneSource, type UserSource, worldSchema, type WorldSource } from "./source.ts";

type Collection = "users" | "actors" | "items" | "scenes" | "messages" | "macros" | "folders" | "settings";

/** A world as the preview table loads it. */
export type World = { title: string } & Record<Collection, DocumentSource[]>;

const ROLES = { player: 1, gamemaster: 4 };
const SQUARE_GRID = 1;
const GRID_SIZE = 100;

function actorNamed(name: string, actors: readonly WorldActor[]): WorldActor {
  const actor = actors.find((candidate) => candidate.name === name);
  if (!actor) throw new Failure(`The world has no actor called "${name}".`);
  return actor;
}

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
    tokens: scene.tokens.map(({ actor, name, column, row, linked, hidden }, index) => {
      const { _id: actorId, prototypeToken } = actorNamed(actor, actors);
      return {
        _id: idOf("Token", scene.name, index),
        ...structuredClone(prototypeToken),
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
  const { title, users, actors: actorSources, scenes, messages, settings } = parseSource(worldSchema, source, "world");
  const packs = await readPacks();
  const actors = actorSources.map((actor) => expandActor(actor, users, packs));
  for (const [kind, named] of Object.entries({ user: users, actor: actors, scene: scenes })) {
    const names = named.map(({ name }) => name);
    assertUnique(`${kind} name`, names);
  }
  const expandedUsers = users.map((user) => expandUser(user, actors));
  return {
    title,
    users: expandedUsers,
    actors,
    items: [],
    scenes: scenes.map((scene, index) => expandScene(scene, index === 0, actors)),
    messages: messages.map((content, index) => ({
      _id: idOf("ChatMessage", index),
      type: "base",
      author: expandedUsers[0]?._id,
      timestamp: Date.now() - messages.length + index,
      content,
    })),
    macros: [],
    folders: [],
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

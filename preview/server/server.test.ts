import { once } from "node:events";
import { readdir } from "node:fs/promises";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { describe, expect, it, vi } from "vitest";
import { WebSocket } from "ws";
import { cleanHTML } from "../common/html.ts";
import { ForcedReplacement } from "../common/operators.ts";
import { idOf, join, MANIFEST, openTable, serve, temporaryFolder } from "../testing.ts";
import { sanitizeDocument } from "./sanitize.ts";
import { worldFrom } from "./world-file.ts";

describe("sanitising", () => {
  it.each([
    ['<p onclick="go()">a</p><script>go()</script>', "<p>a</p>"],
    ['<svg><path d="M0"/></svg>a', "a"],
    ['<a href="javascript:go()">a</a>', "<a>a</a>"],
  ])("cleans %s", (html, expected) => {
    expect(cleanHTML(html)).toBe(expected);
  });

  it.each([
    '<button type="button" data-action="go" aria-label="Go" style="color: red">a &amp; b</button>',
    '<img src="icons/svg/eye.svg" alt="Eye">',
    '<a href="https://example.com/?a=1&amp;b=2">a</a>',
  ])("keeps %s", (html) => {
    expect(cleanHTML(html)).toBe(html);
  });

  it("cleans message content and the manifest's fields, and nothing else", async () => {
    const { ada, ChatMessage } = await (await openTable(14))("Player1");
    const html = '<b onclick="go()">a</b>';
    await ada.update({ system: { story: html, tags: [html] } });
    expect([ada.system.story, ada.system.tags]).toEqual(["<b>a</b>", [html]]);
    expect((await ChatMessage.create({ content: html })).content).toBe("<b>a</b>");
  });

  it("reaches into replacements and embedded documents", () => {
    const story = "<script>go()</script>";
    const clean = (data) => JSON.stringify(sanitizeDocument(MANIFEST, "Actor", "hero", data));
    expect(clean({ "==system": { story } })).toBe('{"==system":{"story":""}}');
    expect(clean({ system: ForcedReplacement.create({ story }) })).toContain('{"story":""}');
    expect(clean({ items: [{ effects: [{ description: story }] }] })).toContain('{"description":""}');
  });
});

describe("the server", () => {
  it("redirects to its prefix, and serves the system only there", async () => {
    const { url } = await serve({ generation: 13 });
    const page = await fetch(new URL("/?user=Player1", url));
    expect(page.url).toBe(`${url}?user=Player1`);
    expect(await page.text()).toContain("previewGeneration = 13");
    expect((await fetch(`${url}systems/toy/system.json`)).status).toBe(200);
    expect((await fetch(new URL("/systems/toy/system.json", url))).status).toBe(404);
  });

  it("refuses a socket from another origin", async () => {
    const { url } = await serve();
    const [error] = await once(
      new WebSocket(`${url}socket?user=Gamemaster`, { origin: "https://example.com" }),
      "error",
    );
    expect(error.message).toContain("401");
  });

  it("offers the world's users to a stranger", async () => {
    const { url } = await serve();
    const [data] = await once(new WebSocket(`${url}socket?user=Nobody`, { origin: new URL(url).origin }), "message");
    expect(JSON.parse(data)).toMatchObject({ kind: "join", userNames: ["Gamemaster", "Player1", "Player2"] });
  });

  it("rejects a misspelt manifest key", async () => {
    const manifest = { documentTypes: { Actor: { hero: { htmlField: [] } } } };
    await expect(serve({}, { manifest })).rejects.toThrow('unknown key "htmlField"');
  });

  it("gives an empty world three users and a scene", () => {
    const { users, scenes } = worldFrom({}).collections;
    expect(users.map(({ role }) => role)).toEqual([4, 1, 1]);
    expect(scenes).toMatchObject([{ active: true }]);
  });

  it("keeps changes in its data folder, in order despite the delay", async () => {
    const dataDir = await temporaryFolder();
    const first = await serve({ dataDir, delay: 5 });
    const { ada } = await join(first.url, 14, "Player1");
    await Promise.all(["One", "Two", "Three"].map((name) => ada.update({ name })));
    await first.close();
    const { game } = await join((await serve({ dataDir })).url, 14, "Player1");
    expect([ada.name, game.actors.get(ada.id).name]).toEqual(["Three", "Three"]);
    expect(await readdir(dataDir)).toEqual(["world.json"]);
  });

  it("relays the system's socket to the others, naming the sender", async () => {
    const as = await openTable(14);
    const [sender, receiver] = [await as("Player1"), await as("Player2")];
    const heard = vi.fn();
    for (const { game } of [sender, receiver]) game.socket.on("system.toy", heard);
    sender.game.socket.emit("system.toy", { a: 1 });
    await expect.poll(() => heard.mock.calls).toEqual([[{ a: 1 }, idOf("Player1")]]);
  });

  it("reads a compiled pack, whose documents can be imported but not changed", async () => {
    const systemDir = await temporaryFolder();
    const [saw, sharp] = [idOf("Saw"), idOf("Sharp")];
    const database = new ClassicLevel(path.join(systemDir, "packs/tools"), { valueEncoding: "json" });
    await database.put(`!items!${saw}`, {
      _id: saw,
      name: "Saw",
      type: "tool",
      system: { price: 5 },
      effects: [sharp],
    });
    await database.put(`!items.effects!${saw}.${sharp}`, { _id: sharp, name: "Sharp" });
    await database.close();
    const packs = [{ name: "tools", label: "Tools", type: "Item", system: "toy" }];
    const { url } = await serve({ systemDir }, { manifest: { packs } });
    const { game, fromUuid, fromUuidSync } = await join(url, 14, "Gamemaster");

    const [pack, uuid] = [game.packs.get("toy.tools"), `Compendium.toy.tools.Item.${saw}`];
    expect(fromUuidSync(uuid)).not.toHaveProperty("system");
    expect((await pack.getIndex({ fields: ["system.price"] })).get(saw).system).toEqual({ price: 5 });
    expect((await fromUuid(`${uuid}.ActiveEffect.${sharp}`)).name).toBe("Sharp");
    await expect((await fromUuid(uuid)).update({ name: "Blunt" })).rejects.toThrow("locked");
    const imported = await game.items.importFromCompendium(pack, saw);
    expect([imported._stats.compendiumSource, imported._stats.systemVersion, imported.effects.size]).toEqual([
      uuid,
      "1.2.3",
      1,
    ]);
  });
});

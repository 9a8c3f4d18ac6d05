import { expect, test } from "vitest";
import { parseCommand } from "./arguments.ts";

test("preview plays v14, keeps play and opens the browser, unless told otherwise", () => {
  expect(parseCommand(["preview"], {})).toEqual({
    name: "preview",
    port: 30600,
    open: true,
    fresh: false,
    generation: 14,
  });
  expect(parseCommand("preview --fresh --no-open --foundry 13 --system x --delay 0".split(" "), { PORT: "0" })).toEqual(
    { name: "preview", port: 0, open: false, fresh: true, generation: 13, system: "x", delay: 0 },
  );
});

test("preview takes any number of modules", () => {
  expect(parseCommand("preview --module a --module b".split(" "), {}).modules).toEqual(["a", "b"]);
});

test.each([
  [["install"], { name: "install" }],
  [["install", "My Data"], { name: "install", folder: "My Data" }],
  [["install", "--help"], { name: "help" }],
  [["--version"], { name: "version" }],
])("%j", (argv, command) => {
  expect(parseCommand(argv, {})).toEqual(command);
});

test.each([
  [[], "Name a command"],
  [["serve"], 'no command "serve"'],
  [["preview", "--foundry", "12"], '--foundry must be 13 or 14, not "12"'],
  [["preview", "--delay", "soon"], '--delay must be a whole number from 0 to 60000, not "soon"'],
  [["preview", "--module", ""], "--module needs a folder"],
  [["preview", "--frseh"], "--frseh"],
  [["preview", "extra"], "extra"],
  [["install", "My", "Data"], "one folder"],
  [["install", ""], "empty"],
  [["install", "--fresh"], "--fresh"],
])("%j is refused", (argv, message) => {
  expect(() => parseCommand(argv, {})).toThrow(message);
});

test.each(["web", "-1", "65536", "80.5"])("PORT=%s is refused", (PORT) => {
  expect(() => parseCommand(["preview"], { PORT })).toThrow(
    `PORT must be a whole number from 0 to 65535, not "${PORT}"`,
  );
});

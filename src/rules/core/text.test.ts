import { expect, test } from "vitest";
import { HIDDEN_NAME_KEY, holdsSecret, phrase, unveiled, veiled } from "./text";

test("what someone in plain sight uses keeps its name", () => {
  const name = veiled({ name: "Ross" }, "Narcoject");
  expect([name, unveiled(name), holdsSecret(name)]).toEqual(["Narcoject", "Narcoject", false]);
});

test("what someone unseen uses is named only to those who knew them, and stays apart from other things", () => {
  const user = { name: phrase(HIDDEN_NAME_KEY, { name: "Ross", to: "one,two" }) };
  const name = veiled(user, "Narcoject");
  expect(unveiled(name)).toMatchObject({ key: HIDDEN_NAME_KEY, data: { name: "Narcoject", to: "one,two" } });
  expect(holdsSecret(phrase("SR6.Condition.caused", { cause: name }))).toBe(true);
  expect(veiled(user, "Jazz")).not.toBe(name);
  expect(veiled(user, name)).toBe(name);
});

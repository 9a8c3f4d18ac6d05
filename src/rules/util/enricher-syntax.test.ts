import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Refusal } from "../core/text";
import { parsePageLink, parseTestLink, testLinkLabel } from "./enricher-syntax";

const FRENCH = {
  "SR6.Skill.stealth": "Furtivité",
  "SR6.Skill.closeCombat": "Combat rapproché",
  "SR6.Attribute.body": "Con",
  "SR6.Attribute.willpower": "Volonté",
  "SR6.Test.composure": "Sang-froid",
};
const parse = (words) => parseTestLink(words, ({ key }) => FRENCH[key] ?? key);

describe("a test link", () => {
  test.each([
    ["Perception (3)", { test: "skill.perception", threshold: 3 }],
    ["perception 3", { test: "skill.perception", threshold: 3 }],
    ["\u00a0PERCEPTION( 0 ) ", { test: "skill.perception", threshold: 0 }],
    ["skill.perception\u00a012", { test: "skill.perception", threshold: 12 }],
    ["Close Combat", { test: "skill.closeCombat" }],
    ["Composure (2)", { test: "test.composure", threshold: 2 }],
    ["Lift/Carry", { test: "test.liftCarry" }],
    ["Body + Willpower (3)", { test: "body+willpower", threshold: 3 }],
    ["Body+Body", { test: "body+body" }],
    ["Body 2", { test: "body", threshold: 2 }],
    ["Influence + Logic", { test: "influence+logic" }],
    ["Logic + Influence", { test: "influence+logic" }],
    ["furtivite (4)", { test: "skill.stealth", threshold: 4 }],
    ["COMBATRAPPROCHÉ + volonte", { test: "closeCombat+willpower" }],
    ["sang froid", { test: "test.composure" }],
    ["Con", { test: "skill.con" }],
  ])("reads %j, and reads its own result the same", (words, link) => {
    expect(parse(words)).toStrictEqual(link);
    expect(parse(`${link.test} ${link.threshold ?? ""}`)).toStrictEqual(link);
  });

  test.each([
    ["", "Link.testForm"],
    ["(3)", "Link.testForm"],
    ["Body +", "Link.testForm"],
    ["Body + 3", "Link.testForm"],
    ["Juggling (3)", "Link.unknown"],
    ["constructor", "Link.unknown"],
    ["Perception (3", "Link.unknown"],
    ["Perception (3) (4)", "Link.unknown"],
    ["Perception + Stealth", "Link.sum"],
    ["Composure + Body", "Link.sum"],
    ["Body + Logic + Edge", "Link.sum"],
    ["Perception ()", "Invalid.wholeNumber"],
    ["Perception (hard)", "Invalid.wholeNumber"],
    ["Perception -1", "Invalid.wholeNumber"],
    ["Perception 2.5", "Invalid.wholeNumber"],
    ["Perception (201)", "Invalid.wholeNumber"],
  ])("refuses %j", (words, reason) => {
    expect(() => parse(words)).toThrow(`SR6.${reason}`);
  });

  test("is labelled with its traits and its threshold", () => {
    expect(testLinkLabel({ test: "test.memory" })).toEqual({ key: "SR6.Test.memory" });
    expect(testLinkLabel({ test: "influence+logic", threshold: 0 }).data).toEqual({
      test: {
        key: "SR6.Test.pair",
        data: { first: { key: "SR6.Skill.influence" }, second: { key: "SR6.Attribute.logic" } },
      },
      threshold: 0,
    });
  });
});

describe("a page link", () => {
  test.each([
    ["core 253", { book: "core", page: 253 }],
    [" Vol. 2  Extras, 7", { book: "Vol. 2 Extras", page: 7 }],
    ["30 Nights 12", { book: "30 Nights", page: 12 }],
    ["30 Nights", { book: "30 Nights", page: null }],
  ])("reads %j", (words, source) => {
    expect(parsePageLink(words)).toEqual(source);
  });

  test.each([
    ["", "Link.pageForm"],
    ["253", "Link.pageForm"],
    ["core -1", "Invalid.wholeNumber"],
    ["core 10000", "Invalid.wholeNumber"],
  ])("refuses %j", (words, reason) => {
    expect(() => parsePageLink(words)).toThrow(`SR6.${reason}`);
  });
});

test("any words are read or refused", () => {
  const piece = fc.oneof(fc.constantFrom("body", "con", "memory", "+", " ", "(", ")", "3", "\n"), fc.string());
  fc.assert(
    fc.property(fc.array(piece), fc.constantFrom(parse, parsePageLink), (pieces, read) => {
      try {
        read(pieces.join(""));
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
    }),
  );
});

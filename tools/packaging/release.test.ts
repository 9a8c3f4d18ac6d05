import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { scratch } from "../testing.ts";
import { releaseAddresses } from "./addresses.ts";
import { writeRelease } from "./release.ts";

describe("addresses", () => {
  test.each(["https://example.org/sr6", "https://example.org/sr6/"])("on the static host %s", (base) => {
    expect(releaseAddresses(base, "1.2.3")).toEqual({
      manifest: "https://example.org/sr6/system.json",
      download: "https://example.org/sr6/shadowrun6e-1.2.3.zip",
    });
  });

  test.each(["", ".git", "/", "/releases", "/releases/download", "/releases/latest/download"])(
    "on GitHub, from the repository's address and '%s'",
    (ending) => {
      expect(releaseAddresses(`https://github.com/owner/repo${ending}`, "1.2.3")).toEqual({
        manifest: "https://github.com/owner/repo/releases/latest/download/system.json",
        download: "https://github.com/owner/repo/releases/download/v1.2.3/shadowrun6e-1.2.3.zip",
      });
    },
  );

  test.each([
    ["", "is not a web address"],
    ["example.org/sr6", "is not a web address"],
    ["ftp://example.org/sr6", "is not a web address"],
    ["https://example.org/sr6?v=1", "must not have a ? or # part"],
    ["https://example.org/sr6/system.json", "names a file"],
    ["https://me:secret@example.org", "holds a login"],
  ])("'%s' is refused", (base, message) => {
    expect(() => releaseAddresses(base, "1.2.3")).toThrow(message);
  });
});

describe("a release", () => {
  const built = () => scratch({ "system.json": '{ "id": "shadowrun6e", "version": "1.2.3" }', "lang/en.json": "{}" });

  test("is a zip with the manifest at its root, and the same manifest beside it", async () => {
    const { zipFile, manifestFile } = await writeRelease(built(), scratch(), "https://example.org");
    const files = unzipSync(readFileSync(zipFile));
    const published = readFileSync(manifestFile, "utf8");
    expect(Object.keys(files)).toEqual(["lang/en.json", "system.json"]);
    expect(strFromU8(files["system.json"])).toBe(published);
    expect(JSON.parse(published)).toMatchObject({
      manifest: "https://example.org/system.json",
      download: `https://example.org/${basename(zipFile)}`,
    });
  });

  test("with no base address names none", async () => {
    const { manifestFile } = await writeRelease(built(), scratch());
    expect(JSON.parse(readFileSync(manifestFile, "utf8"))).toEqual({ id: "shadowrun6e", version: "1.2.3" });
  });

  test("needs a build", async () => {
    await expect(writeRelease(scratch(), scratch())).rejects.toThrow("npm run build");
  });
});

import { InputError } from "@whetstone/core";
import fc from "fast-check";
import { unzipSync, zipSync } from "fflate";
import { expect, it } from "vitest";

import { writeZip } from "./write-zip";
import { readZip } from "./zip";

const MB = 1024 * 1024;
const BOUNDS = { what: "The package", maxBytes: MB, maxFiles: 5, advice: "Trim it." };
const file = (path: string, text = path) => ({ path, bytes: new TextEncoder().encode(text) });
const paths = (zip: Uint8Array) => readZip(zip, BOUNDS).map(({ path }) => path);

/** Changes the first line of the table of contents. */
function patched(zip: Uint8Array, change: (record: Buffer) => void) {
  const copy = Buffer.from(zip);
  change(copy.subarray(copy.indexOf("PK\x01\x02", 0, "latin1")));
  return copy;
}

it("reads back what it wrote, with modes, and so does another reader", () => {
  const entries = [
    { ...file("café/run.sh"), executable: true, link: false },
    { ...file("empty", ""), executable: false, link: false },
    { ...file("link", "empty"), executable: false, link: true },
  ];
  for (const compress of [true, false]) {
    const zip = writeZip(entries, { compress });
    expect(readZip(zip, BOUNDS)).toEqual(entries);
    expect(unzipSync(zip)["café/run.sh"]).toEqual(entries[0]?.bytes);
  }
});

it("reads backslashes as folders, and leaves out folders themselves", () => {
  expect(paths(zipSync({ "a\\b.md": file("x").bytes, "./c/": {}, "./d": file("x").bytes }))).toEqual([
    "a/b.md",
    "d",
  ]);
});

it("reads a name in code page 437", () => {
  expect(paths(patched(writeZip([file("cafe")]), (record) => record.writeUInt8(0x82, 49)))).toEqual(["café"]);
});

it("reads an archive that is padded with zeros", () => {
  expect(paths(Buffer.concat([writeZip([file("a")]), new Uint8Array(300)]))).toEqual(["a"]);
});

it("refuses an archive that expands past the limit, whatever size it claims", () => {
  const zip = writeZip([{ path: "zeros", bytes: new Uint8Array(2 * MB) }]);
  for (const archive of [zip, patched(zip, (record) => record.writeUInt32LE(10, 24))]) {
    expect(() => paths(archive)).toThrow("The package is larger than the limit of 1 MB unpacked. Trim it.");
  }
});

it("refuses too many files, and does not count the skipped", () => {
  const zip = writeZip([..."abcdef"].map((name) => file(name)));
  expect(() => paths(zip)).toThrow("more than the limit of 5 files");
  expect(readZip(zip, BOUNDS, (path) => path === "a")).toHaveLength(5);
});

it.each(["../a", "a/../../b", "..\\a", "/a", "C:\\a", "\\\\host\\a"])("refuses the path %s", (path) => {
  expect(() => paths(writeZip([file(path)]))).toThrow(`“${path}”, which leaves its folder`);
});

it("names a password, an unknown method and a file that is there twice", () => {
  const zip = writeZip([file("a")]);
  expect(() => paths(patched(zip, (record) => record.writeUInt16LE(1, 8)))).toThrow("password");
  expect(() => paths(patched(zip, (record) => record.writeUInt16LE(14, 10)))).toThrow("with Deflate");
  expect(() => paths(writeZip([file("a"), file("./a")]))).toThrow("“a” twice");
});

it("gives a damaged archive's true bytes or a typed error", () => {
  const texts = ["one ".repeat(40), "two"];
  const zip = writeZip(texts.map((text, index) => file(`folder/${index}`, text)));
  const damage = fc.array(fc.tuple(fc.nat(zip.length - 1), fc.oneof(fc.nat(255), fc.constant(255))), {
    maxLength: 6,
  });
  fc.assert(
    fc.property(damage, fc.option(fc.nat(zip.length), { freq: 2 }), (changes, cut) => {
      const copy = Uint8Array.from(zip);
      for (const [at, byte] of changes) copy[at] = byte;
      try {
        const entries = readZip(copy.subarray(0, cut ?? zip.length), BOUNDS);
        return entries.every(({ bytes }) => texts.includes(new TextDecoder().decode(bytes)));
      } catch (error) {
        return error instanceof InputError;
      }
    }),
    { seed: 7, numRuns: 2000 },
  );
});

import { InputError } from "@whetstone/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { looksLikeSkill } from "../skill/recognize";
import { findClash, folderNameFor, pathFault, unsafeOnWindows } from "./names";
import { readPackage, zipPackage } from "./package";
import { writeZip } from "./write-zip";

const SKILL = "\uFEFF---\r\nname: mail\r\ndescription: Sorts mail.\r\n---\r\nBills first.\r\n";
const file = (path: string, text = SKILL) => ({ path, bytes: new TextEncoder().encode(text) });
const read = (...paths: string[]) => readPackage(writeZip(paths.map((path) => file(path))));
const pathsOf = ({ files }: { files: { path: string }[] }) => files.map(({ path }) => path);
const messagesOf = ({ warnings }: { warnings: { message: string }[] }) =>
  warnings.map(({ message }) => message);

it("finds the skill under wrapping folders, and names all that it leaves out", () => {
  const found = readPackage(
    writeZip([
      ...["repo/README.md", "__MACOSX/repo/._SKILL.md", "repo/.git/HEAD", "repo/.git/config"].map((path) =>
        file(path),
      ),
      ...["skill.md", "refs\\a.md", "templates/SKILL.md", ".env", ".env.example", "cafe\u0301.md"].map(
        (path) => file(`repo/mail/${path}`),
      ),
      { ...file("repo/mail/keys", "../../keys"), link: true },
    ]),
  );

  expect(found.skill).toEqual(file("").bytes);
  expect(pathsOf(found)).toEqual([".env.example", "caf\u00E9.md", "refs/a.md", "templates/SKILL.md"]);
  expect(messagesOf(found)).toEqual([
    "Left out, as files of environment variables or logins hold secrets: “.env”.",
    "Left out, as no part of a skill: “__MACOSX”, “repo/.git”.",
    "Left out, as outside the skill's folder: “repo/README.md”.",
    "Left out, as symbolic links are never followed: “keys”.",
  ]);
});

it.each([null, "", "Be brief.\n"])("reads back what it exports, with the guidance %j", (guidance) => {
  const files = [
    { ...file("guidance.md", "A reference."), executable: false },
    { ...file("scripts/run.sh", "echo"), executable: true },
  ];
  const content = { skill: file("").bytes, guidance, files };
  expect(readPackage(zipPackage("../My skill", content))).toEqual({
    ...content,
    skillPath: "My-skill/SKILL.md",
    guidancePath: guidance === null ? null : "My-skill/SKILL.guidance.md",
    ...(guidance !== null && { guidanceEncoding: null }),
    ...{ leftOut: [], tracked: [], warnings: [] },
  });
});

it("keeps a name that only Windows refuses, with a warning", () => {
  const found = read("SKILL.md", "aux.txt", "what?.md", "auxiliary.md");
  expect(found.files).toHaveLength(3);
  expect(messagesOf(found)).toEqual(["Kept, though Windows cannot save them: “aux.txt”, “what?.md”."]);
});

it.each([
  [["README.md"], "holds no SKILL.md"],
  [["a/SKILL.md", "b/SKILL.md"], "holds 2 skills: “a/SKILL.md”, “b/SKILL.md”"],
  [["SKILL.md", "Notes.md", "notes.md"], "“Notes.md” and “notes.md” cannot both"],
  [["SKILL.md", "cafe\u0301", "caf\u00E9"], "cannot both"],
  [["SKILL.md", "refs", "Refs/a.md"], "cannot both"],
  [["SKILL.md", "SKILL.guidance.md/a"], "cannot both"],
  [["SKILL.md", "a\u001B[2J"], "control character"],
  [["SKILL.md", ".git./config"], "Git's own folder"],
  [["SKILL.md", ".. /a"], "could leave its folder"],
  [["SKILL.md", "n".repeat(256)], "longer than 255 bytes"],
  [["SKILL.md", ...Array.from({ length: 1000 }, (_, n) => `${n}`)], "limit of 1,000 files"],
])("refuses case %#", (paths, cause) => {
  expect(() => read(...paths)).toThrow(cause);
});

it("refuses a package past 25 MB", () => {
  const zip = writeZip([file("SKILL.md"), { path: "big", bytes: new Uint8Array(25 * 2 ** 20) }], {
    compress: false,
  });
  expect(() => readPackage(zip)).toThrow("limit of 25 MB");
});

it("leaves out the file in which macOS keeps a folder's icon", () => {
  const found = readPackage(writeZip(["SKILL.md", "Icon\r", "Icon"].map((path) => file(`mail/${path}`))));
  expect(pathsOf(found)).toEqual(["Icon"]);
  expect(found.warnings).toMatchObject([{ code: "clutter" }]);
});

it("tells a zipped skill from a spreadsheet, even when it is cut short", () => {
  const zip = writeZip([file("mail/SKILL.md")]);
  expect(looksLikeSkill("upload", zip)).toBe(true);
  expect(looksLikeSkill("upload", zip.subarray(0, 60))).toBe(true);
  expect(looksLikeSkill("upload", writeZip([file("xl/workbook.xml", "SKILL.md")], { compress: false }))).toBe(
    false,
  );
});

const PIECES = [
  "a",
  "A",
  ".",
  "..",
  "/",
  "\\",
  " ",
  ":",
  "\0",
  ".git",
  "nul",
  "SKILL.md",
  "e\u0301",
  "\u00E9",
  "\u200C",
];
const awkwardName = fc.array(fc.constantFrom(...PIECES), { maxLength: 5 }).map((pieces) => pieces.join(""));

it("gives safe paths or a typed error, however the names and the bytes are damaged", () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 2 });
  fc.assert(
    fc.property(fc.array(awkwardName, { maxLength: 3 }), damage, (names, changes) => {
      const zip = writeZip(["SKILL.md", ...names].map((name) => file(name)));
      for (const [at, byte] of changes) zip[at % zip.length] = byte;
      try {
        const paths = pathsOf(readPackage(zip));
        return !findClash(paths) && paths.every((path) => !/(^|\/)(\.\.?|\.git|)(\/|$)|[\\\0]/.test(path));
      } catch (error) {
        return error instanceof InputError;
      }
    }),
    { seed: 7, numRuns: 1000 },
  );
});

it("gives any skill's name one safe folder", () => {
  expect(folderNameFor("mail-sorter")).toBe("mail-sorter");
  fc.assert(
    fc.property(awkwardName, (name) => {
      const folder = folderNameFor(name);
      return !folder.includes("/") && pathFault(folder) === null && !unsafeOnWindows(folder);
    }),
    { seed: 7, numRuns: 500 },
  );
});

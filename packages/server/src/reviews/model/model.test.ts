import fc from "fast-check";
import { diff3Merge } from "node-diff3";
import { describe, expect, it } from "vitest";

import { viewEdits } from "../view/edits";
import { applyCards, cardsBetween } from "./cards";
import { draftOf } from "./draft";
import { fileOf, SKILL, splitLines, textOf } from "./folder";
import { mergeFolders } from "./merge";
import { addNote } from "./notes";
import { carryOver, keepText, putUp, tick, touchUp } from "./steps";

const file = (content, executable = false) => fileOf(Buffer.from(content), executable);
const folder = (files) =>
  new Map(Object.entries(files).map(([path, one]) => [path, one.hash ? one : file(one)]));
const skill = (text) => folder({ [SKILL]: text });
const bytesIn = (one, path = SKILL) => Buffer.from(one.get(path).bytes);
const workOn = (base, text) => ({ draft: draftOf(base, text), notes: [] });
const untick = (work, index) => tick(work, work.draft.cards[index], false, "Reviewer");
const view = (work, ...threads) => viewEdits(work, new Set(threads));
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
const PICTURE = [0x89, 0x50, 0x4e, 0x47, 0];

describe("cards", () => {
  it("makes one card of changes to adjacent lines, and two where a line lies between", () => {
    expect(cardsBetween(skill("a\nb\nc\nd\n"), skill("A\nB\nc\nD\n"))).toMatchObject([
      { before: "a\nb\n", after: "A\nB\n" },
      { before: "d\n", after: "D\n" },
    ]);
  });

  it.each([
    ["a BOM and CRLF", (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`)],
    ["mixed line ends", (text) => Buffer.from(text.replace("\n", "\r\n"))],
    ["no last line end", (text) => Buffer.from(text.trimEnd())],
    ["UTF-16", utf16],
    ["big-endian UTF-16", (text) => utf16(text).swap16()],
    ["Windows-1252", (text) => Buffer.from(text, "latin1")],
  ])("takes back one card and merges exactly, in a file with %s", (_, encode) => {
    const of = (text) => skill(encode(text));
    const work = workOn(of("one\ncafé\nthree\n"), of("ONE\ncafé\nTHREE\n"));
    expect(bytesIn(untick(work, 0).draft.text)).toEqual(encode("one\ncafé\nTHREE\n"));
    expect(bytesIn(untick(work, 1).draft.text)).toEqual(encode("ONE\ncafé\nthree\n"));
    const merged = mergeFolders(of("ONE\ncafé\nthree\n"), work.draft.base, of("one\ncafé\nTHREE\n"));
    expect(bytesIn(merged.folder)).toEqual(encode("ONE\ncafé\nTHREE\n"));
  });

  it.each([
    ["a\n", "a\r\n", "The line ends change from LF to CRLF."],
    ["a\n", "\uFEFFa\n", "A byte order mark is added."],
    ["a\n", "a", "The file loses its final newline."],
    ["a\n", "a\u202E\n", "The new text has invisible characters, such as U+202E."],
    [
      "abc\n",
      utf16("abc\n"),
      "The file is replaced: 4 bytes of UTF-8 text becomes 10 bytes of UTF-16LE text.",
    ],
  ])("says what the text alone does not show, from %j to %j", (before, after, remark) => {
    expect(view(workOn(skill(before), skill(after))).edits).toMatchObject([{ remarks: [remark] }]);
  });

  it("has a card for each added, removed, binary and executable file, which takes back just that", () => {
    const base = folder({ "gone.md": "x\n", "logo.png": PICTURE, "run.sh": "a\n" });
    const proposed = folder({ "logo.png": [...PICTURE, 1], "new.md": "", "run.sh": file("b\n", true) });
    const work = workOn(base, proposed);
    const left = work.draft.cards.map((_, index) => cardsBetween(untick(work, index).draft.text, proposed));
    expect(left.map((cards) => cards.map(({ path, kind }) => `${kind} ${path}`))).toEqual([
      ["file gone.md"],
      ["file logo.png"],
      ["file new.md"],
      ["lines run.sh"],
      ["mode run.sh"],
    ]);
  });

  it("gives exactly the proposed bytes with every card applied, whatever the bytes", () => {
    const piece = fc.constantFrom("a", "b", "é", "\n", "\n", "\r\n", "\r", "\uFEFF", "\0");
    const bytes = fc
      .tuple(fc.array(piece, { maxLength: 30 }), fc.constantFrom("utf8", "utf8", "utf16le", "latin1"))
      .map(([pieces, encoding]) => Buffer.from(pieces.join(""), encoding));
    fc.assert(
      fc.property(bytes, bytes, (before, after) => {
        expect(bytesIn(applyCards(skill(before), cardsBetween(skill(before), skill(after))))).toEqual(after);
      }),
      { seed: 13, numRuns: 1000 },
    );
  });

  it.each([
    ["every other line is rewritten", (at) => `line ${at}\n`, (at) => `${at % 2 ? "line" : "row"} ${at}\n`],
    ["all lines repeat", (at) => `${at % 2}\n`, (at) => `${at % 3}\n`],
  ])("stays exact, and sends a page a bounded amount, when %s", (_, old, next) => {
    const [base, text] = [old, next].map((line) =>
      skill(Array.from({ length: 30_000 }, (_, at) => line(at)).join("")),
    );
    const work = workOn(base, text);
    expect(applyCards(base, work.draft.cards).get(SKILL).hash).toBe(text.get(SKILL).hash);
    const { edits } = view(work);
    expect(edits.some(({ clipped, folded }) => clipped || folded)).toBe(true);
    expect(JSON.stringify(edits).length).toBeLessThan(1_000_000);
  });
});

describe("merging", () => {
  it("agrees with node-diff3 on the lines themselves", () => {
    const changes = (mark) =>
      fc.array(fc.constantFrom("same", "same", "same", "drop", mark, "both", "add"), {
        minLength: 12,
        maxLength: 12,
      });
    const original = Array.from({ length: 12 }, (_, at) => `line ${at}\n`);
    const edit = (how) =>
      original.flatMap(
        (line, at) =>
          ({ same: [line], drop: [], add: [line, `new ${at}\n`] })[how[at]] ?? [`${how[at]} ${at}\n`],
      );
    fc.assert(
      fc.property(changes("mine").map(edit), changes("theirs").map(edit), (mine, theirs) => {
        const regions = diff3Merge(mine, original, theirs);
        const { folder: merged, clashes } = mergeFolders(
          skill(mine.join("")),
          skill(original.join("")),
          skill(theirs.join("")),
        );
        expect(splitLines(textOf(merged.get(SKILL)))).toEqual(
          regions.flatMap(({ ok, conflict }) => ok ?? conflict.a),
        );
        expect(clashes.map(({ texts }) => texts.theirs)).toEqual(
          regions.flatMap(({ conflict }) => conflict?.b.join("") ?? []),
        );
      }),
      { seed: 13, numRuns: 500 },
    );
  });

  it.each([
    ["adjacent lines", { f: "a\nb\n" }, { f: "A\nb\n" }, { f: "a\nB\n" }],
    ["lines added at one place", { f: "a\n" }, { f: "a\nb\n" }, { f: "a\nc\n" }],
    ["a removed and an edited file", { f: "a\n" }, {}, { f: "b\n" }],
    ["an edited and a removed file", { f: "a\n" }, { f: "b\n" }, {}],
    ["a removed file and its executable bit", { f: "a\n" }, {}, { f: file("a\n", true) }],
    ["a file that both added", {}, { f: "a\n" }, { f: "b\n" }],
    ["a binary file", { f: PICTURE }, { f: [...PICTURE, 1] }, { f: [...PICTURE, 2] }],
    ["a new encoding and an edit", { f: "a\nb\nc\n" }, { f: utf16("a\nb\nc\n") }, { f: "a\nb\nC\n" }],
  ])("has no text until a clash over %s is settled", (_, base, mine, live) => {
    const work = workOn(folder(base), folder(mine));
    const { clashes, work: unsettled } = carryOver(work, folder(live), {});
    expect([clashes.length, unsettled]).toEqual([1, null]);
    for (const [take, side] of Object.entries({ mine, theirs: live })) {
      const { text } = carryOver(work, folder(live), { [clashes[0].key]: { take } }).work.draft;
      expect(cardsBetween(text, folder(side))).toEqual([]);
    }
  });

  it("merges the executable bit apart from the content", () => {
    const merged = mergeFolders(folder({ f: file("a\n", true) }), folder({ f: "a\n" }), folder({ f: "b\n" }));
    expect(cardsBetween(merged.folder, folder({ f: file("b\n", true) }))).toEqual([]);
  });

  it("gives written text the file's BOM and line ends, and never joins it to the next line", () => {
    const sides = ["mine", "old", "theirs"].map((word) => skill(`\uFEFF${word}\r\nrest\r\n`));
    const [{ key }] = mergeFolders(...sides).clashes;
    const { folder: merged } = mergeFolders(...sides, { [key]: { take: "text", text: "one\ntwo" } });
    expect(bytesIn(merged).toString()).toBe("\uFEFFone\r\ntwo\r\nrest\r\n");
  });
});

describe("what people and runs did to lines", () => {
  const BASE = "one\n\ntwo\n\nthree\n";
  const PROPOSED = "ONE\n\ntwo\n\nTHREE\n";
  const reason = { kind: "run", runNumber: 1, epoch: 1, reason: "Louder.", caseIds: [], gate: "" };
  const plain = workOn(skill(BASE), skill(PROPOSED));
  const noted = { ...plain, notes: addNote([], reason, [plain.draft.cards[1]]) };

  it("keeps an unticked card unticked through carrying over, and lets it be ticked on the new base", () => {
    const { work } = carryOver(untick(plain, 1), skill(BASE.replace("two", "2\n2")), {});
    expect(textOf(work.draft.text.get(SKILL))).toBe("ONE\n\n2\n2\n\nthree\n");
    expect(view(work).edits[1]).toMatchObject({ ticked: false, notes: [{ source: { kind: "untick" } }] });
    expect(textOf(tick(work, work.draft.cards[1], true, "").draft.text.get(SKILL))).toBe(
      "ONE\n\n2\n2\n\nTHREE\n",
    );
  });

  it("has no clash over an unticked card, and says that it stays out", () => {
    const { work, clashes } = carryOver(untick(plain, 1), skill(BASE.replace("three", "3")), {});
    expect([clashes, textOf(work.draft.text.get(SKILL))]).toEqual([[], "ONE\n\ntwo\n\n3\n"]);
    expect(view(work).earlier).toMatchObject([
      { after: "THREE\n", sources: [{ kind: "untick" }], inText: false },
    ]);
  });

  it("marks the cards by which a kept text undoes the live version", () => {
    const { edits } = view(keepText(plain, skill(BASE.replace("two", "2")), 7));
    expect(edits.map(({ notes }) => notes.map(({ source }) => source))).toEqual([
      [],
      [{ kind: "undo", version: 7 }],
      [],
    ]);
  });

  it("lets a reason follow its lines through a touch-up, and outdates it when the author rewrites them", () => {
    const touched = touchUp(noted, skill(`zero\n${PROPOSED.replace("THREE", "THREE!")}`), "Reviewer");
    expect(view(touched).edits[1].notes).toMatchObject([
      { source: reason },
      { source: { kind: "touch-up" } },
    ]);

    const sides = {
      earlier: skill(PROPOSED),
      version: skill(PROPOSED.replace("THREE", "III")),
      base: skill(BASE),
    };
    const { edits, earlier } = view(putUp(noted, sides, {}).work);
    expect([edits[1].notes, earlier[0].sources]).toEqual([[], [reason]]);
  });

  it.each([
    ["stays unticked when an author only moves it", "Struck.\n", false],
    ["is marked when an author brings it back among other lines", "New.\nStruck.\n", true],
  ])("an unticked line %s", (_, after, ticked) => {
    const work = untick(workOn(skill(BASE), skill(`${BASE}Struck.\n`)), 0);
    const sides = { earlier: work.draft.proposed, version: skill(after + BASE), base: skill(BASE) };
    expect(view(putUp(work, sides, {}).work).edits).toMatchObject([
      { ticked, after, notes: [{ source: { kind: "untick", by: "Reviewer" } }] },
    ]);
  });

  it("tells two cards with the same lines apart, also after the base has grown", () => {
    const twice = workOn(skill("a\nb\nc\nd\n"), skill("a\nb\nX\nc\nd\nX\n"));
    const work = { ...twice, notes: addNote([], { kind: "comment" }, [twice.draft.cards[1]]) };
    const { work: carried } = carryOver(work, skill("0\n0\n0\na\nb\nc\nd\n"), {});
    expect(view(carried, 1).editOfThread.get(1)).toBe(2);
  });
});

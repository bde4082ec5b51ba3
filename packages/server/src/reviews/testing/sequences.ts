import fc from "fast-check";
import { expect } from "vitest";

/** Texts by path, with LF line ends. */
export type Files = Record<string, string>;

type SeenCard = { path: string; before: string; after: string; ticked: boolean; line: number | null };
type Choice = { take: "mine" | "theirs" } | { take: "text"; text: string };

/** What a person sees of a review. A card's `line` is in the text, from 1, and null for a whole file. */
type Seen = { cards: SeenCard[]; text: Files; clashes: { key: string }[]; stale: boolean };

/** One review of one skill: the pure model, or the real procedures. */
export type Subject = {
  live(): Promise<Files>;
  /** Opens the review, of a version that was built on the live one. */
  request(files: Files): Promise<void>;
  see(): Promise<Seen>;
  tick(index: number, ticked: boolean): Promise<void>;
  touchUp(files: Files): Promise<void>;
  /** The version is built on the live one if `pulled`, and otherwise on the author's last. */
  putUp(files: Files, pulled: boolean): Promise<void>;
  approveOther(files: Files): Promise<void>;
  move(keepText: boolean): Promise<void>;
  settle(key: string, choice: Choice): Promise<void>;
  approve(): Promise<void>;
};

const linesOf = (text = "") => text.match(/[^\n]*\n/g) ?? [];

const paragraphs = (word: string, count: number) =>
  Array.from({ length: count }, (_, at) => `${word} ${at} stands.\n${at % 3 === 2 ? "\n" : ""}`).join("");

export const FIRST: Files = {
  "SKILL.md": `# Desk\n${paragraphs("Rule", 14)}`,
  "notes.md": paragraphs("Note", 8),
  "references/rates.md": paragraphs("Rate", 5),
  "scripts/total.sh": `#!/bin/sh\n${paragraphs("# Step", 4)}`,
};

const PATHS = ["SKILL.md", "SKILL.md", "notes.md", "extra.md", "references/new.md", ...Object.keys(FIRST)];
const HOWS = ["add", "add", "add", "prefix", "prefix", "suffix", "drop", "drop", "blank", "repeat", "file"];
const changes = fc.array(
  fc.record({ path: fc.constantFrom(...PATHS), how: fc.constantFrom(...HOWS), at: fc.nat(40) }),
  {
    minLength: 1,
    maxLength: 4,
  },
);
const KINDS = [
  "tick",
  "tick",
  "touchUp",
  "putUp",
  "pullAndPutUp",
  "other",
  "other",
  "carry",
  "keep",
  "approve",
];

export const sequences = fc.array(
  fc.record({ kind: fc.constantFrom(...KINDS), changes, pick: fc.nat(1000) }),
  {
    minLength: 6,
    maxLength: 14,
  },
);

type Sequence = typeof sequences extends fc.Arbitrary<infer Value> ? Value : never;

/** Applies ticked cards from what they show alone, without the code under test. */
function applyShown(base: Files, cards: SeenCard[]): Files {
  const files = { ...base };
  for (const { path, before, after, line } of cards.filter(({ ticked }) => ticked)) {
    const lines = linesOf(files[path]);
    const removed = lines.splice((line ?? 1) - 1, linesOf(before).length, after);
    expect(removed.join("")).toBe(before);
    if (line === null && path in base) delete files[path];
    else files[path] = lines.join("");
  }
  return files;
}

/** Plays a sequence, and checks the three properties at each approval. Returns how often each thing happened. */
export async function play(
  subject: Subject,
  sequence: Sequence,
): Promise<{ approvals: number; clashes: number }> {
  const written = new Set(Object.values(FIRST).flatMap(linesOf));
  const counts = { approvals: 0, clashes: 0 };
  const fresh = () => `Word${written.size}`;

  function edited(given: Files, list: Sequence[number]["changes"]): Files {
    const files = { ...given };
    for (const { path, how, at } of list) {
      if (how === "file" && path !== "SKILL.md") {
        delete files[path];
        continue;
      }
      const lines = linesOf(files[path]);
      // The first line stays, so that SKILL.md is never empty.
      const place = 1 + (at % Math.max(1, lines.length));
      const old = lines[place] ?? "\n";
      const line =
        {
          prefix: `${fresh()} ${old}`,
          suffix: `${old.slice(0, -1)} ${fresh()}\n`,
          blank: "\n",
          repeat: "Be kind.\n",
        }[how] ?? `${fresh()} is new.\n`;
      written.add(line);
      lines.splice(
        place,
        ["prefix", "suffix", "drop"].includes(how) ? 1 : 0,
        ...(how === "drop" ? [] : [line]),
      );
      files[path] = lines.join("");
    }
    // A line that nobody has written before makes each version a new one. Many versions leave SKILL.md alone.
    const mark = `${fresh()} signs.\n`;
    written.add(mark);
    const signed = list[0].path in files ? list[0].path : "SKILL.md";
    const lines = linesOf(files[signed]);
    const place = 1 + ((list[0].at * 7) % Math.max(1, lines.length));
    return { ...files, [signed]: lines.toSpliced(place, 0, mark).join("") };
  }

  async function settleAll(pick: number): Promise<void> {
    for (let { clashes } = await subject.see(); clashes.length > 0; { clashes } = await subject.see()) {
      await expect(subject.approve()).rejects.toThrow(/not settled/);
      const text = `${fresh()} settles it.\n`;
      written.add(text);
      const take = (["mine", "theirs", "text"] as const)[(pick + counts.clashes++) % 3];
      await subject.settle(clashes[0].key, take === "text" ? { take, text } : { take });
    }
  }

  async function approve(pick: number): Promise<boolean> {
    if ((await subject.see()).stale) await subject.move(false);
    await settleAll(pick);
    const [{ cards, text }, before] = [await subject.see(), await subject.live()];
    if (!cards.some(({ ticked }) => ticked)) return false;
    await subject.approve();
    const after = await subject.live();
    counts.approvals++;

    // 1. Every line that goes live was in the base, or was written whole by someone.
    expect(
      Object.values(after)
        .flatMap((file) => file.split(/(?<=\n)/))
        .filter((line) => line && !written.has(line)),
    ).toEqual([]);
    // 2. The base with the ticked cards applied is what was approved, and so is the text that was on show.
    expect(applyShown(before, cards)).toEqual(after);
    expect(text).toEqual(after);
    // 3. No line of an earlier approval disappears without a card that shows its removal.
    for (const [path, file] of Object.entries(before)) {
      const struck = cards
        .filter((card) => card.ticked && card.path === path)
        .flatMap((card) => linesOf(card.before));
      const accounted = [...linesOf(after[path]), ...struck];
      for (const line of linesOf(file)) {
        expect(accounted).toContain(line);
        accounted.splice(accounted.indexOf(line), 1);
      }
    }
    return true;
  }

  let authors: Files | null = null;
  for (const { kind, changes: list, pick } of sequence) {
    if (!authors) {
      authors = edited(await subject.live(), list);
      await subject.request(authors);
      continue;
    }
    const seen = await subject.see();
    const index = pick % Math.max(1, seen.cards.length);
    if (kind === "tick" && seen.cards[index]) await subject.tick(index, !seen.cards[index].ticked);
    if (kind === "touchUp") {
      const text = edited(
        seen.text,
        list.map((one) => ({
          ...one,
          how: one.how === "file" ? "add" : one.how,
          path: one.path in seen.text ? one.path : "SKILL.md",
        })),
      );
      await subject.touchUp(text);
      expect((await subject.see()).text).toEqual(text);
    }
    if (kind === "putUp" || kind === "pullAndPutUp") {
      authors = edited(kind === "putUp" ? authors : await subject.live(), list);
      await subject.putUp(authors, kind !== "putUp");
    }
    if (kind === "other") await subject.approveOther(edited(await subject.live(), list));
    if ((kind === "carry" || kind === "keep") && seen.stale) await subject.move(kind === "keep");
    if (kind === "keep") expect((await subject.see()).text).toEqual(seen.text);
    await settleAll(pick);
    if (kind === "approve" && (await approve(pick))) authors = null;
  }
  if (authors) await approve(0);
  return counts;
}

import type { Nodes } from "mdast";

import { squeeze } from "../../fold";
import { protectedSpans, type Span } from "../../skill/edits/protected";
import { blocksOf, endOf, plainText, sourceOf, startOf } from "../../skill/markdown";
import { excerpt } from "../../text";

/** A part of a skill's body that is tried as one. Together, the sections hold all of its text. */
export type Section = Span & {
  title: string;
  /** The headings that it starts with. `through` is the index of the last section that stands under each. */
  headings: (Span & { through: number })[];
  isProtected: boolean;
};

/** A heading is tried together with its subheadings, unless they make up more than this share of the skill. */
const WHOLE_SHARE = 1 / 8;
/** Text with no subheading is split between its paragraphs when it makes up more than this share. */
const UNBROKEN_SHARE = 1 / 3;
/** Under a heading, text of up to this length is never split. */
const SHORT_CHARS = 800;
const TITLE_CHARS = 60;

/** A paragraph, heading, code block, table or bullet. Only a heading has a depth. */
type Block = Span & { depth: number | null; text: string; isProtected: boolean };

function blocksIn(body: string): Block[] {
  const spans = protectedSpans(body);
  // A numbered list stays whole, since its steps refer to each other by number.
  const nodes = blocksOf(body).flatMap((node): Nodes[] =>
    node.type === "list" && !node.ordered ? node.children : [node],
  );
  const blocks = nodes.map((node) => {
    const start = body.lastIndexOf("\n", startOf(node)) + 1;
    const source = sourceOf(body, node).trimEnd();
    const end = startOf(node) + source.length;
    const isHeading = node.type === "heading";
    return {
      ...{ start, end, depth: isHeading ? node.depth : null },
      text: isHeading ? plainText(node) : squeeze(source),
      isProtected: spans.some((span) => span.start < endOf(node) && span.end > start),
    };
  });
  // An underlined heading's position takes in any link definitions just above it.
  const apart: Block[] = [];
  for (const block of blocks) {
    while ((apart.at(-1)?.end ?? 0) > block.start) apart.pop();
    apart.push(block);
  }
  return apart;
}

const sizeOf = (blocks: readonly Block[]): number => (blocks.at(-1)?.end ?? 0) - (blocks[0]?.start ?? 0);
const isHeading = ({ depth }: Block): boolean => depth !== null;

/** Cuts the blocks into runs. `starts` says whether a block starts a new one after the run so far. */
function runsOf(
  blocks: readonly Block[],
  starts: (block: Block, run: readonly Block[]) => boolean,
): Block[][] {
  const runs: Block[][] = [];
  for (const block of blocks) {
    const run = runs.at(-1);
    if (run && !starts(block, run)) run.push(block);
    else runs.push([block]);
  }
  return runs;
}

/** Each of the highest headings with all that stands under it, after any text that comes before the first. */
const byHeading = (blocks: readonly Block[]): Block[][] =>
  runsOf(blocks, ({ depth }, [first]) => depth !== null && depth <= (first?.depth ?? depth));

/** Splits text that has no subheading: around protected text, and between paragraphs if it is long. */
function byParagraph(blocks: readonly Block[], total: number): Block[][] {
  const isLong = sizeOf(blocks) > Math.max(total * UNBROKEN_SHARE, blocks.some(isHeading) ? SHORT_CHARS : 0);
  return runsOf(blocks, (block, run) => {
    const last = run.at(-1);
    if (!last || isHeading(last)) return false;
    if (last.isProtected || block.isProtected) return last.isProtected !== block.isProtected;
    // A paragraph that ends with a colon introduces the next block.
    return isLong && sizeOf(run) >= total * WHOLE_SHARE && !last.text.endsWith(":");
  });
}

function split(blocks: Block[], total: number): Block[][] {
  if (sizeOf(blocks) <= total * WHOLE_SHARE && !blocks.some(({ isProtected }) => isProtected))
    return [blocks];
  const first = blocks.findIndex((block, index) => index > 0 && isHeading(block));
  if (first === -1) return byParagraph(blocks, total);
  return [
    ...byParagraph(blocks.slice(0, first), total),
    ...byHeading(blocks.slice(first)).flatMap((run) => split(run, total)),
  ];
}

/** A heading with no text of its own joins what follows it, and neighbouring protected text is one section. */
function joined(runs: readonly Block[][]): Block[][] {
  const firsts = new Set(runs.map(([first]) => first));
  return runsOf(runs.flat(), (block, run) => {
    const staysProtected = block.isProtected && run.at(-1)?.isProtected === true;
    return firsts.has(block) && !staysProtected && !run.every(isHeading);
  });
}

/** A comment, such as the marker that opens protected text, says nothing of what a section is about. */
const withoutComments = (blocks: readonly Block[]): Block[] =>
  blocks.filter(({ text }) => !/^<!--(?:(?!-->).)*-->$/.test(text));

function leadingHeadings(blocks: readonly Block[]): readonly Block[] {
  const firstText = blocks.findIndex((block) => !isHeading(block));
  return firstText === -1 ? blocks : blocks.slice(0, firstText);
}

/** Finds a body's sections from its Markdown, so a `#` in a code block starts none. */
export function sectionsOf(body: string): Section[] {
  const blocks = blocksIn(body);
  const runs = joined(byHeading(blocks).flatMap((run) => split(run, sizeOf(blocks))));
  const shown = runs.map(withoutComments);

  function lastUnder(depth: number, index: number): number {
    let last = index;
    while (last + 1 < runs.length && (shown[last + 1]?.[0]?.depth ?? Number.POSITIVE_INFINITY) > depth)
      last += 1;
    return last;
  }

  function titleOf(own: readonly Block[], index: number): string {
    const headings = leadingHeadings(own);
    const whole = headings.find(({ depth }) => lastUnder(depth ?? 0, index) === index);
    const words = excerpt((whole ?? headings.at(-1) ?? own[0])?.text || "untitled", TITLE_CHARS);
    if (whole) return words;
    return headings.length > 0 ? `${words} (opening)` : `“${words}”`;
  }

  return runs.map((run, index) => ({
    title: titleOf(shown[index]?.length ? shown[index] : run, index),
    start: run[0]?.start ?? 0,
    end: run.at(-1)?.end ?? 0,
    headings: leadingHeadings(run).map(({ start, end, depth }) => ({
      start,
      end,
      through: lastUnder(depth ?? 0, index),
    })),
    isProtected: run.some(({ isProtected }) => isProtected),
  }));
}

"use client";

import { type DiffRow, diffRows, fold, type Section, type Span } from "@whetstone/formats/diff";
import { clsx } from "clsx";
import { UnfoldVertical } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";

import { formatCount } from "@/lib/format";

/** How many rows are drawn at a time, so that a huge text cannot freeze the page. */
const ROWS_AT_ONCE = 500;
const TAGS = { same: "span", added: "ins", removed: "del" } as const;

function Words({ spans }: { spans: Span[] }): ReactNode {
  return spans.map(({ change, text }, index) => {
    const Tag = TAGS[change];
    // biome-ignore lint/suspicious/noArrayIndexKey: the spans of a line never move.
    return <Tag key={index}>{text}</Tag>;
  });
}

function signOf({ before, after, changed }: DiffRow): string {
  if (before === null) return "+";
  if (after === null) return "−";
  return changed ? "~" : "";
}

function Row({ row }: { row: DiffRow }): ReactNode {
  return (
    <div
      className={clsx("flex py-px pr-4 font-mono text-sm/5", row.changed ? "bg-bg-subtle" : "text-text-2")}
    >
      <span className="flex shrink-0 select-none text-right text-text-3">
        <span className="w-11 max-sm:hidden">{row.before}</span>
        <span className="w-10">{row.after}</span>
        <span className="w-7 text-center">{signOf(row)}</span>
      </span>
      <code className="wrap-anywhere min-w-0 whitespace-break-spaces">
        <Words spans={row.spans} />
      </code>
    </div>
  );
}

function More({ onClick, children }: { onClick(): void; children: ReactNode }): ReactNode {
  return (
    <button
      type="button"
      onClick={onClick}
      className="my-1 flex h-7 w-full items-center gap-2 bg-bg-muted px-4 text-sm text-text-2 -outline-offset-2 hover:text-text"
    >
      <UnfoldVertical className="size-3.5" />
      {children}
    </button>
  );
}

function Stretch({ section: { rows, folded } }: { section: Section }): ReactNode {
  const [shown, setShown] = useState(folded ? 0 : ROWS_AT_ONCE);
  const hidden = rows.length - shown;
  return (
    <>
      {rows.slice(0, shown).map((row) => (
        <Row key={`${row.before}:${row.after}`} row={row} />
      ))}
      {hidden > 0 && (
        <More onClick={() => setShown(shown + ROWS_AT_ONCE)}>
          {formatCount(hidden, folded ? "unchanged line" : "more line")}
        </More>
      )}
    </>
  );
}

type Texts = { before: string; after: string };

/** Shows two texts merged, with the words that differ highlighted. It has no border, so put it in a card. */
export function DiffView({ before, after }: Texts): ReactNode {
  const sections = useMemo(() => fold(diffRows(before, after)), [before, after]);
  if (!sections.some((section) => section.rows.some((row) => row.changed))) {
    const message = before === after ? "The two texts are the same." : "Only the line endings differ.";
    return <p className="px-4 py-3 text-text-3">{message}</p>;
  }
  return (
    <div className="py-1">
      {sections.map((section) => (
        <Stretch key={`${section.start}:${section.folded}`} section={section} />
      ))}
    </div>
  );
}

/** A diff for short texts, with no line numbers and nothing folded. */
export function InlineDiff({ before, after }: Texts): ReactNode {
  const rows = useMemo(() => diffRows(before, after), [before, after]);
  return (
    <code className="wrap-anywhere block whitespace-break-spaces text-sm/5">
      {rows.map((row) => (
        <span key={`${row.before}:${row.after}`} className="block min-h-5">
          <Words spans={row.spans} />
        </span>
      ))}
    </code>
  );
}

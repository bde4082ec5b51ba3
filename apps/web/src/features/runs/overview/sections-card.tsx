"use client";

import type { Findings, SectionFinding } from "@whetstone/core";
import {
  ABOUT_WORTH,
  describeRange,
  describeRemoved,
  describeSectionOutcome,
  SHADES,
  type Shade,
  shadeOf,
} from "@whetstone/core/result";
import { counted, signedPoints } from "@whetstone/core/wording";
import { clsx } from "clsx";
import { Check, CircleDashed, FileOutput, FoldVertical, Lock, type LucideIcon, Scissors } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Badge } from "@/components/badge";
import { Card, CardFooter, CardHeader } from "@/components/card";
import { Notice } from "@/components/notice";

const BACKGROUNDS: Record<Shade, string> = {
  most: "bg-accent/25",
  much: "bg-accent/15",
  some: "bg-accent/8",
  none: "",
  harms: "bg-bad-bg",
  unmeasured: "bg-[repeating-linear-gradient(135deg,var(--color-bg-muted)_0_2px,transparent_2px_8px)]",
};

const ICONS: Record<SectionFinding["outcome"], LucideIcon> = {
  removed: Scissors,
  condensed: FoldVertical,
  moved: FileOutput,
  kept: Check,
  protected: Lock,
  untried: CircleDashed,
};

const FOLDED = { lines: 4, chars: 360 };

/** A section's text, of which a long one shows only its start until it is opened. */
function SectionText({ text, title, struck }: { text: string; title: string; struck: boolean }): ReactNode {
  const [open, setOpen] = useState(false);
  const start = text.slice(0, FOLDED.chars).split("\n").slice(0, FOLDED.lines).join("\n").trimEnd();
  const isLong = start.length < text.length;
  return (
    <div>
      <p
        className={clsx(
          "wrap-anywhere whitespace-pre-wrap font-mono text-sm",
          struck && "text-text-2 line-through decoration-text-3/50",
        )}
      >
        {open || !isLong ? text : `${start}…`}
      </p>
      {isLong && (
        <button
          type="button"
          aria-expanded={open}
          className="min-h-6 text-sm text-text-2 underline"
          onClick={() => setOpen(!open)}
        >
          {open ? "Show less" : "Show all"}
          <span className="sr-only"> of {title}</span>
        </button>
      )}
    </div>
  );
}

function SectionRow({ section }: { section: SectionFinding }): ReactNode {
  const { title, text, tokens, outcome, replacement, file, worth } = section;
  const shade = shadeOf(worth);
  return (
    <li
      className={clsx(
        "grid gap-x-6 gap-y-2 px-4 py-3 md:grid-cols-[17rem_minmax(0,1fr)]",
        BACKGROUNDS[shade],
      )}
    >
      <div className="min-w-0 space-y-1">
        <h3 className="wrap-anywhere font-medium">{title}</h3>
        <p className="flex items-center gap-2 text-text-2 tabular-nums">
          <Badge icon={ICONS[outcome]}>{file === null ? describeSectionOutcome(section) : "Moved"}</Badge>
          {counted(tokens, "token")}
        </p>
        <p className="text-text-2 tabular-nums">
          <span aria-hidden className="mr-2 font-mono">
            {SHADES[shade].mark}
          </span>
          {worth ? (
            <>
              <strong className="font-semibold text-text">{signedPoints(worth.gain.mean)} points</strong>{" "}
              <span className="block text-sm">95%: {describeRange(worth)}</span>
            </>
          ) : (
            SHADES[shade].words
          )}
        </p>
      </div>
      <div className="space-y-1">
        <SectionText text={text} title={title} struck={outcome === "removed"} />
        {replacement !== null && (
          <>
            <p className="wrap-anywhere font-medium text-sm">
              {describeSectionOutcome(section)}. In its place:
            </p>
            <SectionText text={replacement} title={`what replaces ${title}`} struck={false} />
          </>
        )}
      </div>
    </li>
  );
}

/** The original's body, with each section shaded by its measured worth. */
export function SectionsCard({ sections }: Findings): ReactNode {
  const title = "What each section is worth";
  return (
    <Card role="region" aria-label={title}>
      <CardHeader title={title} note={counted(sections.length, "section")} />
      <ul
        aria-label="Legend"
        className="flex flex-wrap gap-x-4 gap-y-1 border-b px-4 py-2 text-sm text-text-2"
      >
        {(Object.keys(SHADES) as Shade[]).map((shade) => (
          <li key={shade}>
            <span aria-hidden className={clsx("mr-1.5 rounded-sm border px-1 font-mono", BACKGROUNDS[shade])}>
              {SHADES[shade].mark}
            </span>
            {SHADES[shade].words}
          </li>
        ))}
      </ul>
      <ol className="divide-y">
        {sections.map((section) => (
          <SectionRow key={section.line} section={section} />
        ))}
      </ol>
      <CardFooter>{ABOUT_WORTH}</CardFooter>
    </Card>
  );
}

export function RemovedSectionsNote(findings: Findings): ReactNode {
  const note = describeRemoved(findings);
  return (
    note && (
      <Notice tone="warn" title={note.headline}>
        <ul className="mt-1 gap-x-6 text-sm md:columns-2">
          {note.items.map((item) => (
            <li key={item}>{item}</li>
          ))}
        </ul>
      </Notice>
    )
  );
}

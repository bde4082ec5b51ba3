"use client";

import { clsx } from "clsx";
import { type ReactNode, useState } from "react";

import { formatCount } from "@/lib/format";

const SHORT_CHARS = 1500;

type LongOutputProps = {
  /** It must have been through `visible`. */
  text: string;
  lines?: number;
  className?: string;
};

/** Shows the start and the end of a long text, since an error is usually at the end. A button shows the rest. */
export function LongOutput({ text, lines = 12, className }: LongOutputProps): ReactNode {
  const [whole, setWhole] = useState(false);
  const half = Math.ceil(lines / 2);
  const start = text.slice(0, SHORT_CHARS).split("\n", half).join("\n");
  const end = text.slice(-SHORT_CHARS).split("\n").slice(-half).join("\n");
  const middle = text.slice(start.length, text.length - end.length);
  const hiddenLines = middle.split("\n").length - 2;
  const isLong = hiddenLines > 3 || middle.length > SHORT_CHARS / 3;
  const hidden =
    hiddenLines > 1 ? formatCount(hiddenLines, "more line") : formatCount(middle.length, "more character");
  return (
    <div className={clsx("wrap-anywhere overflow-clip whitespace-pre-wrap", className)}>
      {isLong && !whole ? start.toWellFormed() : text}
      {isLong && (
        <button
          type="button"
          aria-expanded={whole}
          className="link block min-h-6 font-sans text-sm"
          onClick={() => setWhole(!whole)}
        >
          {whole ? "Show less" : `Show ${hidden}`}
        </button>
      )}
      {isLong && !whole && end.toWellFormed()}
    </div>
  );
}

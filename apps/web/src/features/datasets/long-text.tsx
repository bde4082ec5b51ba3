"use client";

import { type ReactNode, useState } from "react";

const SHORT_CHARS = 200;
/** Enough for a question with five options. */
const SHORT_LINES = 7;

/** Shows text with its line breaks. Long text is cut short, with a button to show it all. */
export function LongText({ text }: { text: string }): ReactNode {
  const [whole, setWhole] = useState(false);
  const short = text.slice(0, SHORT_CHARS).toWellFormed().split("\n", SHORT_LINES).join("\n");
  const cut = short.length < text.length;
  return (
    <span className="wrap-anywhere whitespace-pre-wrap">
      {cut && !whole ? `${short}…` : text}
      {cut && (
        <button type="button" className="link ml-1.5 font-sans text-sm" onClick={() => setWhole(!whole)}>
          {whole ? "Show less" : "Show all"}
        </button>
      )}
    </span>
  );
}

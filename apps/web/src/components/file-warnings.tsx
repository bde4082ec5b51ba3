import type { ReactNode } from "react";

import { Notice } from "./notice";

const SHOWN_LINES = 12;

type Warning = { code: string; message: string; lines?: number[] };

function describeLines(lines: number[]): string {
  const shown = lines.slice(0, SHOWN_LINES).join(", ");
  return `${lines.length === 1 ? "Line" : "Lines"} ${shown}${lines.length > SHOWN_LINES ? " and more" : ""}`;
}

/** What a reader had to say about a file, as rows of a card. */
export function FileWarnings({ warnings }: { warnings: readonly Warning[] }): ReactNode {
  return warnings.map(({ code, message, lines = [] }) => (
    <Notice key={`${code}:${message}:${lines[0]}`} tone="warn" flush>
      {message} {lines.length > 0 && <span className="text-sm text-text-3">{describeLines(lines)}</span>}
    </Notice>
  ));
}

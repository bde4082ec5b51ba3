import type { ReactNode } from "react";

import { Notice } from "./notice";

const SHOWN_LINES = 12;

type Warning = { code: string; message: string; lines?: number[] };

function describeLines(lines: number[]): string {
  const shown = lines.slice(0, SHOWN_LINES).join(", ");
  return `${lines.length === 1 ? "Line" : "Lines"} ${shown}${lines.length > SHOWN_LINES ? " and more" : ""}`;
}

type FileWarningsProps<Each> = { warnings: readonly Each[]; action?(warning: Each): ReactNode };

/** Shows the warnings from reading a file, as rows of a card. */
export function FileWarnings<Each extends Warning>({ warnings, action }: FileWarningsProps<Each>): ReactNode {
  return warnings.map((warning) => {
    const { code, message, lines = [] } = warning;
    return (
      <Notice key={`${code}:${message}:${lines[0]}`} tone="warn" flush>
        {message} {lines.length > 0 && <span className="text-sm text-text-3">{describeLines(lines)}</span>}
        <div className="mt-2 empty:hidden">{action?.(warning)}</div>
      </Notice>
    );
  });
}

import type { ComponentProps, ReactNode } from "react";

import { Badge } from "@/components/badge";
import { Card, CardFooter, CardHeader } from "@/components/card";
import { FileWarnings } from "@/components/file-warnings";
import { formatBytes, formatCount } from "@/lib/format";

type FilesCardProps = {
  files: readonly { path: string; size: number; executable: boolean }[];
  warnings?: ComponentProps<typeof FileWarnings>["warnings"];
  /** The footer, which says what will happen to the files. */
  children: ReactNode;
};

/** The files beside a SKILL.md. */
export function FilesCard({ files, warnings = [], children }: FilesCardProps): ReactNode {
  const bytes = files.reduce((total, { size }) => total + size, 0);
  return (
    <Card>
      <CardHeader
        title="Other files"
        note={files.length === 0 ? "None" : `${formatCount(files.length, "file")}, ${formatBytes(bytes)}`}
      />
      <FileWarnings warnings={warnings} />
      {files.length > 0 && (
        <ul
          aria-label="Other files"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard.
          tabIndex={0}
          className="max-h-96 divide-y overflow-y-auto -outline-offset-2"
        >
          {files.map(({ path, size, executable }) => (
            <li key={path} className="flex items-baseline gap-2 px-4 py-2">
              <code className="wrap-anywhere min-w-0 grow text-sm">{path}</code>
              {executable && <Badge>Executable</Badge>}
              <span className="shrink-0 text-sm text-text-3 tabular-nums">{formatBytes(size)}</span>
            </li>
          ))}
        </ul>
      )}
      <CardFooter>{children}</CardFooter>
    </Card>
  );
}

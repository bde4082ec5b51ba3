import { FileText } from "lucide-react";
import { type ReactNode, useRef } from "react";

import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { Card } from "@/components/card";
import { FileWarnings } from "@/components/file-warnings";
import { Notice } from "@/components/notice";
import { formatBytes, formatCount } from "@/lib/format";

import type { ImportPreview } from "./types";

const FORMATS = { csv: "CSV", json: "JSON", jsonl: "JSON Lines" };
const SEPARATORS: Record<string, string> = { ",": "Comma", ";": "Semicolon", "\t": "Tab", "|": "Pipe" };

function describe({ format, separator, encoding, headerLine }: ImportPreview["detected"]): string[] {
  return [
    FORMATS[format],
    separator && (SEPARATORS[separator] ?? separator),
    encoding.toUpperCase().replace("WINDOWS", "Windows"),
    headerLine !== null && `Header on line ${headerLine}`,
  ].filter((fact) => typeof fact === "string");
}

type ImportFileProps = { file: File; preview: ImportPreview; onFile(file: File): void };

export function ImportFile({ file, preview, onFile }: ImportFileProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const { detected, rowCount, columns, problem, warnings } = preview;
  return (
    <Card>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2 px-4 py-3">
        <div className="flex min-w-0 grow items-center gap-2.5">
          <FileText className="text-text-2" />
          <div className="min-w-0">
            <h2 className="wrap-anywhere font-medium">{file.name}</h2>
            <p className="text-sm text-text-3">
              {formatBytes(file.size)} · {formatCount(rowCount, "row")} ·{" "}
              {formatCount(columns.length, "column")}
            </p>
          </div>
        </div>
        <p className="flex flex-wrap items-center gap-1.5 text-sm text-text-3">
          Detected
          {describe(detected).map((fact) => (
            <Badge key={fact}>{fact}</Badge>
          ))}
        </p>
        <Button size="sm" onClick={() => picker.current?.click()}>
          Replace file
        </Button>
        <input
          ref={picker}
          hidden
          type="file"
          aria-label="Dataset file"
          onChange={({ target }) => {
            const chosen = target.files?.[0];
            // Otherwise choosing the same file again, after fixing it, would do nothing.
            target.value = "";
            if (chosen) onFile(chosen);
          }}
        />
      </div>
      {problem && (
        <Notice tone="bad" flush>
          {problem}
        </Notice>
      )}
      <FileWarnings warnings={warnings} />
    </Card>
  );
}

import { Download } from "lucide-react";
import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { Card, CardHeader } from "@/components/card";
import { FileWarnings } from "@/components/file-warnings";

import type { VersionContent } from "./types";

function download(fileName: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "text/markdown" }));
  link.download = fileName;
  link.click();
  URL.revokeObjectURL(link.href);
}

function DownloadButton({ fileName, content }: { fileName: string; content(): BlobPart }): ReactNode {
  return (
    <Button
      size="sm"
      icon={Download}
      aria-label={`Download ${fileName}`}
      onClick={() => download(fileName, content())}
    >
      Download
    </Button>
  );
}

function PlainText({ text }: { text: string }): ReactNode {
  return <pre className="wrap-anywhere whitespace-pre-wrap p-4 text-sm/5">{text}</pre>;
}

export function VersionText({ number, content }: { number: number; content: VersionContent }): ReactNode {
  const { text, base64, guidance, warnings } = content;
  const bytes = (): BlobPart => Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  return (
    <div className="space-y-4">
      <Card>
        <CardHeader
          title="SKILL.md"
          note={`Version ${number}`}
          actions={<DownloadButton fileName="SKILL.md" content={bytes} />}
        />
        <FileWarnings warnings={warnings} />
        <PlainText text={text} />
      </Card>
      <Card>
        <CardHeader
          title="Guidance"
          note={guidance === null && "This version has none"}
          actions={guidance !== null && <DownloadButton fileName="guidance.md" content={() => guidance} />}
        />
        {guidance !== null && <PlainText text={guidance} />}
      </Card>
    </div>
  );
}

import { GUIDANCE_FILE } from "@whetstone/formats/package/pack";
import { Download, FolderArchive } from "lucide-react";
import type { ReactNode } from "react";

import { Button, ButtonLink } from "@/components/button";
import { Card, CardHeader } from "@/components/card";
import { FileWarnings } from "@/components/file-warnings";
import { download } from "@/lib/download";
import { fromBase64 } from "@/lib/uploads";

import { FilesCard } from "./files-card";
import type { VersionContent } from "./types";

function DownloadButton({ fileName, content }: { fileName: string; content(): BlobPart }): ReactNode {
  return (
    <Button
      size="sm"
      icon={Download}
      aria-label={`Download ${fileName}`}
      onClick={() => download(fileName, content(), "text/markdown")}
    >
      Download
    </Button>
  );
}

function PlainText({ text }: { text: string }): ReactNode {
  return <pre className="wrap-anywhere whitespace-pre-wrap p-4 text-sm/5">{text}</pre>;
}

const PURGED_NAMED = 20;

function describePurged(paths: readonly string[]): string {
  const more = paths.length > PURGED_NAMED ? ` and ${paths.length - PURGED_NAMED} more` : "";
  return `An admin has purged ${paths.slice(0, PURGED_NAMED).join(", ")}${more}. This version's hash still reflects its content before the purge.`;
}

type VersionTextProps = { skillName: string; number: number; content: VersionContent };

export function VersionText({ skillName, number, content }: VersionTextProps): ReactNode {
  const { text, base64, guidance, guidanceBase64, files, purgedPaths, warnings } = content;
  const zip = `/api/v1/skills/${encodeURIComponent(skillName)}/zip?version=${number}`;
  return (
    <div className="space-y-4">
      <Card>
        <CardHeader
          title="SKILL.md"
          note={`Version ${number}`}
          actions={
            <>
              <DownloadButton fileName="SKILL.md" content={() => fromBase64(base64)} />
              <ButtonLink size="sm" icon={FolderArchive} href={zip} download>
                Download zip
              </ButtonLink>
            </>
          }
        />
        <FileWarnings warnings={warnings} />
        <PlainText text={text} />
      </Card>
      <Card>
        <CardHeader
          title="Guidance"
          note={guidance === null && "This version has none"}
          actions={
            guidanceBase64 !== null && (
              <DownloadButton fileName={GUIDANCE_FILE} content={() => fromBase64(guidanceBase64)} />
            )
          }
        />
        {guidance !== null && <PlainText text={guidance} />}
      </Card>
      <FilesCard
        files={files}
        warnings={purgedPaths.length > 0 ? [{ code: "purged", message: describePurged(purgedPaths) }] : []}
      >
        {files.length > 0
          ? "They go into the zip, with SKILL.md and the guidance. In a run, an agent can read them, and runs scripts only in a sandbox."
          : "To keep scripts or references beside SKILL.md, upload its folder or a zip as a new version."}
      </FilesCard>
    </div>
  );
}

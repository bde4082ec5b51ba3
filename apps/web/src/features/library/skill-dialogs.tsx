import type { ReactNode } from "react";

import { ButtonLink } from "@/components/button";
import { Card, CardHeader } from "@/components/card";
import { Dialog, DialogActions } from "@/components/dialog";
import { Link } from "@/components/link";
import { Notice } from "@/components/notice";
import { Table, TableBody, TableHead, Td, Th, Tr } from "@/components/table";
import { useCan } from "@/lib/viewer";

import { FigureCells } from "./figures";
import type { Row, Suite } from "./types";
import { UNUSABLE } from "./words";

type DialogProps = { row: Row; onClose(): void };

export function LintDialog({
  row: { id, name, versionId, version, findings },
  onClose,
}: DialogProps): ReactNode {
  const canEdit = useCan("skills:write");
  return (
    <Dialog
      title={`Lint of ${name}`}
      description={`In the SKILL.md of version ${version}.`}
      onClose={onClose}
    >
      <ul className="space-y-2">
        {findings.map(({ level, message, line }) => (
          <li key={`${line} ${message}`}>
            <Notice
              tone={level === "error" ? "bad" : "warn"}
              title={`${level === "error" ? "Error" : "Warning"}${line === undefined ? "" : ` on line ${line}`}.`}
            >
              {message}
            </Notice>
          </li>
        ))}
      </ul>
      {canEdit && (
        <DialogActions>
          <ButtonLink href={`/skills/${id}/edit?version=${versionId}`}>Edit the skill</ButtonLink>
        </DialogActions>
      )}
    </Dialog>
  );
}

function SuiteCard({ suite: { id, name, kind, models, unusable } }: { suite: Suite }): ReactNode {
  return (
    <Card>
      <CardHeader
        title={
          <Link href={`/datasets/${id}`} className="rounded-xs hover:underline">
            {name}
          </Link>
        }
        note={kind === "task" ? "Task cases" : "Trigger queries"}
      />
      {unusable && (
        <Notice flush tone="warn">
          <Link href={`/runs/${unusable.runNumber}`} className="link underline">
            Run {unusable.runNumber}
          </Link>{" "}
          {UNUSABLE[unusable.why]}, so its figures are left out.
        </Notice>
      )}
      {models.length === 0 ? (
        <p className="px-4 py-3 text-text-3">
          {kind === "task"
            ? "No finished run has scored the skill on it."
            : "It has had no run of its own. Measure all asks its queries in the routing run."}
        </p>
      ) : (
        <Table label={`Figures on ${name}`}>
          <TableHead>
            <Th className="w-full">Model</Th>
            <Th numeric>Cases</Th>
            {["Score", "Gain", "Recall", "False triggers"].map((label) => (
              <Th key={label} numeric>
                {label}
              </Th>
            ))}
          </TableHead>
          <TableBody>
            {models.map((figures) => (
              <Tr key={figures.model} className="align-baseline">
                <Td>{figures.model}</Td>
                <Td numeric>{figures.score?.cases}</Td>
                <FigureCells figures={figures} />
              </Tr>
            ))}
          </TableBody>
        </Table>
      )}
    </Card>
  );
}

export function SuitesDialog({ row, onClose }: DialogProps): ReactNode {
  return (
    <Dialog
      wide
      title={`Suites of ${row.name}`}
      description="Suites are never averaged. The skill's row has the lowest score and the lowest gain among them."
      onClose={onClose}
    >
      <div className="space-y-3">
        {row.suites.map((suite) => (
          <SuiteCard key={suite.id} suite={suite} />
        ))}
      </div>
    </Dialog>
  );
}

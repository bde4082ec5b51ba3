"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";

import { Button } from "@/components/button";
import { Checkbox } from "@/components/checkbox";
import { Failure } from "@/components/failure";
import { FormDialog } from "@/components/form-dialog";
import { type Outputs, useTRPC } from "@/lib/trpc";

export type Finding = Outputs["skills"]["findings"][number]["findings"][number];

const VERSIONS_NAMED = 12;

/** "version 2", or "versions 1, 2 and 5". */
export function describeVersions(numbers: readonly number[]): string {
  const more = numbers.length - VERSIONS_NAMED;
  const named = [...numbers.slice(0, VERSIONS_NAMED).map(String), ...(more > 0 ? [`${more} more`] : [])];
  return `${numbers.length === 1 ? "version" : "versions"} ${new Intl.ListFormat("en-GB").format(named)}`;
}

export function whyFound({ reason, key }: Finding): string {
  if (key) return `Line ${key.line} holds ${key.kind}.`;
  if (reason === "env") return "Files of environment variables or logins hold secrets.";
  if (reason === "ignored") return "The skill's .gitignore ignores it.";
  if (reason === "name") return "It is named like a file of secrets. Look at it before you purge it.";
  return "It is part of an eval suite, so any agent that loads the skill could read the answers.";
}

type PurgeDialogProps = {
  skillId: string;
  findings: Finding[];
  onPurged(versions: number[]): void;
  onClose(): void;
};

export function PurgeDialog({ skillId, findings, onPurged, onClose }: PurgeDialogProps): ReactNode {
  const { skills } = useTRPC();
  const client = useQueryClient();
  // Files flagged for a key or only for their name start unticked, because the skill may need them.
  const [paths, setPaths] = useState(() =>
    findings.filter(({ reason }) => reason !== "key" && reason !== "name").map(({ path }) => path),
  );
  const purge = useMutation(
    skills.purge.mutationOptions({
      onSuccess({ versions }) {
        onPurged(versions);
        onClose();
      },
      // Versions and reviews are cached as if they could never change.
      onSettled: () => void client.invalidateQueries(),
    }),
  );
  const [kept, setKept] = useState<string[]>([]);
  const keep = useMutation(
    skills.keep.mutationOptions({
      onSuccess(_, { path }) {
        setKept((all) => [...all, path]);
        setPaths((all) => all.filter((own) => own !== path));
        void client.invalidateQueries(skills.pathFilter());
      },
    }),
  );
  return (
    <FormDialog
      danger
      title="Purge files"
      description="The ticked files are deleted from every version and review of this skill, the live version included. Each version keeps its number and hash. This cannot be undone."
      submitLabel="Purge ticked files"
      disabled={paths.length === 0}
      change={purge}
      onSubmit={() => purge.mutate({ skillId, paths })}
      onClose={onClose}
    >
      <ul aria-label="Files to purge" className="space-y-3">
        {findings.map((finding) => {
          const { path, versions, inLive, keepable } = finding;
          const isKept = kept.includes(path);
          return (
            <li key={path} className="flex items-start justify-between gap-3">
              <Checkbox
                checked={paths.includes(path)}
                disabled={isKept}
                onChange={({ target }) =>
                  setPaths(target.checked ? [...paths, path] : paths.filter((own) => own !== path))
                }
                label={
                  <>
                    <code className="wrap-anywhere text-sm">{path}</code>
                    <span className="block text-sm text-text-3">
                      {isKept ? "Kept as part of the skill." : whyFound(finding)} In{" "}
                      {describeVersions(versions)}
                      {inLive && (versions.length === 1 ? ", which is live" : ", one of which is live")}.
                    </span>
                  </>
                }
              />
              {keepable && !isKept && (
                <Button
                  size="sm"
                  aria-label={`Keep ${path}`}
                  busy={keep.isPending}
                  onClick={() => keep.mutate({ skillId, path })}
                >
                  Keep
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      <Failure error={keep.error} />
    </FormDialog>
  );
}

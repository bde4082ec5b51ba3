"use client";

import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { InView } from "@/components/in-view";
import { Link } from "@/components/link";
import { Notice } from "@/components/notice";
import { setUrlState } from "@/lib/use-url-state";

import type { Base, SkillVersion } from "./types";

const byWhom = ({ author }: SkillVersion): string => (author ? ` by ${author}` : "");

/** Warns when the form is not based on the latest version or on the live one, and offers to switch. */
export function OtherStart({
  base: { skill, version },
  unsaved,
}: {
  base: Base;
  unsaved: boolean;
}): ReactNode {
  const isLatest = version.id === skill.latest.id;
  const other = isLatest ? skill.live : skill.latest;
  if (!other || other.id === version.id) return null;
  return (
    <Notice
      tone={isLatest ? "info" : "warn"}
      action={
        <Button size="sm" disabled={unsaved} onClick={() => setUrlState({ version: other.id })}>
          Start from version {other.number}
        </Button>
      }
    >
      {isLatest
        ? `This starts from the latest, version ${version.number}${byWhom(version)}. Version ${other.number} is the live one.`
        : `Version ${other.number}${byWhom(other)} is newer than version ${version.number}, which this starts from.`}
      {unsaved && " To switch, discard your changes first."}
    </Notice>
  );
}

type NewerSaveProps = { base: Base; refusal: Error | null; busy: boolean; onSaveAnyway(): void };

/**
 * Warns that someone saved a version after the user began editing. `refusal` is the server's error if a save was then
 * tried.
 */
export function NewerSave({
  base: { skill, version },
  refusal,
  busy,
  onSaveAnyway,
}: NewerSaveProps): ReactNode {
  const { latest } = skill;
  return (
    <InView result={refusal}>
      <Notice
        tone={refusal ? "bad" : "warn"}
        title={`${refusal ? "Not saved. " : ""}Version ${latest.number} was saved${byWhom(latest)} after you began.`}
        action={
          <Button size="sm" busy={busy} onClick={onSaveAnyway}>
            Save mine anyway
          </Button>
        }
      >
        Yours may not have its changes.{" "}
        <Link
          className="link underline"
          href={`/skills/${skill.id}?version=${latest.id}&from=${version.id}&tab=changes`}
        >
          See what it changed
        </Link>
        . What you typed is kept while you look. If you save anyway, both versions are kept.
      </Notice>
    </InView>
  );
}

/**
 * Asks again for a zip or a folder that was lost in a reload. Saving is disabled until the user picks it or declines.
 */
export function LostPackage({ name, onDrop }: { name: string; onDrop(): void }): ReactNode {
  return (
    <Notice
      tone="warn"
      title={`Choose ${name} again.`}
      action={
        <Button size="sm" onClick={onDrop}>
          Go on without its files
        </Button>
      }
    >
      A browser cannot keep a chosen zip or folder through a reload. What you typed stays.
    </Notice>
  );
}

import { useMemo, useState } from "react";

import { fromBase64 } from "@/lib/uploads";
import { useCloseWarning } from "@/lib/use-close-warning";
import { useKept } from "@/lib/use-kept";

import { type Draft, type Source, withSource, withSourceAgain } from "./draft";
import type { Base } from "./types";

const STARTER = `---
name: my-skill
description: Say what this skill does, and when an agent should use it.
---

# My skill

Write the instructions here: the steps to take, the rules to keep, and what a good answer looks like.
`;

/**
 * The package that was last chosen in each form. It may be too large for the tab's storage, and may hold secrets that
 * the server will leave out, so it survives Back but not a reload.
 */
const packages = new Map<string, { id: string; file: File }>();

const formName = (skillId: string | undefined): string =>
  skillId ? `version of skill ${skillId}` : "new skill";

/** The version that this skill's unsaved draft starts from, if it has one. */
export function useDraftVersionId(skillId: string): string | undefined {
  return useKept<Draft | null>(formName(skillId), null)[0]?.base?.versionId;
}

export type DraftForm = {
  draft: Draft;
  start: Draft;
  unsaved: boolean;
  /** True when the unsaved draft was restored from an earlier visit to the page. */
  restored: boolean;
  /** The file to send for `draft.source`. Undefined for a package that has to be chosen again. */
  file: File | undefined;
  change(next: (draft: Draft) => Draft): void;
  choose(source: Source, file: File): void;
  forget(): void;
};

/** The form's draft, which survives Back, a reload and a lost connection. */
export function useDraft(base: Base | undefined): DraftForm {
  const name = formName(base?.skill.id);
  const [kept, setKept, forget] = useKept<Draft | null>(name, null);
  const [begunHere, setBegunHere] = useState(false);
  const [content, latestSeen = 0] = [base?.content, base?.skill.latest.number];
  const start = useMemo(
    (): Draft => ({
      ...{ text: content?.text ?? STARTER, source: null, name: "", note: "" },
      ...{ guidance: content?.guidance ?? "", guidanceBase64: null, guidanceFrom: "start" },
      base: content ? { versionId: content.id, latestSeen } : null,
    }),
    [content, latestSeen],
  );
  useCloseWarning(kept !== null);

  const draft = kept ?? start;
  const { source } = draft;
  const held = packages.get(name);
  const isLost = Boolean(source?.package) && held?.id !== source?.id;
  const base64 = source?.base64;
  const loneFile = useMemo(() => (base64 ? new File([fromBase64(base64)], "SKILL.md") : undefined), [base64]);

  function change(next: (draft: Draft) => Draft): void {
    if (kept === null) setBegunHere(true);
    setKept((present) => {
      const changed = next(present ?? start);
      const isAsStarted = (["text", "source", "guidance", "guidanceBase64", "name", "note"] as const).every(
        (field) => changed[field] === start[field],
      );
      return isAsStarted ? null : changed;
    });
  }

  function choose(chosen: Source, file: File): void {
    if (chosen.package) packages.set(name, { id: chosen.id, file });
    change((present) => (isLost ? withSourceAgain : withSource)(present, chosen, start));
  }

  return {
    ...{ draft, start, change, choose, forget },
    unsaved: kept !== null,
    restored: kept !== null && !begunHere,
    file: isLost ? undefined : source?.package ? held?.file : loneFile,
  };
}

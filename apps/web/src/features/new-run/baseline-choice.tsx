import type { ReactNode } from "react";

import { Choice } from "./choice";
import type { DraftProps } from "./number-field";
import type { Sources } from "./use-sources";

export const NO_SKILL = "no-skill";

/** The draft's baseline, when the skill and the dataset that are chosen have it. */
export function baselineOf({ draft, skill, skillVersion }: Pick<DraftProps, "draft"> & Sources): string {
  const { method, kind, baseline = "" } = draft;
  if (method !== null || baseline === skillVersion?.id) return "";
  const offered = baseline === NO_SKILL ? kind === "task" : skill?.versions.some(({ id }) => id === baseline);
  return offered ? baseline : "";
}

export function BaselineChoice(props: DraftProps & Sources): ReactNode {
  const { draft, onChange, skill, skillVersion } = props;
  const versions = (skill?.versions ?? []).filter(({ id }) => id !== skillVersion?.id);
  return (
    <Choice
      label="Compare with"
      hint="The run tries both on the same cases, and says whether this version is better."
      options={[
        { id: "", name: "Nothing: only score it" },
        ...(draft.kind === "task" ? [{ id: NO_SKILL, name: "No skill at all" }] : []),
        ...versions.map(({ id, number, live }) => ({
          id,
          name: `Version ${number}${live ? " (live)" : ""}`,
        })),
      ]}
      value={baselineOf(props)}
      onChange={(baseline) => onChange({ baseline })}
    />
  );
}

import type { Outputs } from "@/lib/trpc";

/**
 * A SKILL.md, or a zip or a folder that contains one, as the server read it. `id` is new each time a file is chosen.
 */
export type Source = Outputs["skills"]["readSkillFile"] & { id: string; name: string };

/** All that the form holds, as plain JSON. */
export type Draft = {
  text: string;
  /** Where the text came from. The server keeps its bytes wherever the text is untouched. */
  source: Source | null;
  guidance: string;
  /** The bytes of the file that was chosen for the guidance. */
  guidanceBase64: string | null;
  /**
   * Where the guidance came from. A package's guidance is replaced along with the package, and the user's own is kept.
   */
  guidanceFrom: "start" | "package" | "person";
  name: string;
  note: string;
  /** Set for a new version: the version that it is based on, and the latest version's number when editing began. */
  base: { versionId: string; latestSeen: number } | null;
};

export function withGuidance(draft: Draft, guidance: string, base64?: string): Draft {
  const isPackages = draft.guidanceFrom === "package" && base64 === undefined && guidance.trim() !== "";
  return {
    ...draft,
    guidance,
    guidanceBase64: base64 ?? draft.guidanceBase64,
    guidanceFrom: isPackages ? "package" : "person",
  };
}

/**
 * Applies a newly chosen file to the draft. A package is a whole skill, so one without guidance also clears the
 * guidance from `start`.
 */
export function withSource(draft: Draft, source: Source, start: Draft): Draft {
  const chosen = { ...draft, source, text: source.text };
  const packaged = source.package?.guidance ?? null;
  if (packaged !== null)
    return { ...chosen, guidance: packaged, guidanceBase64: null, guidanceFrom: "package" };
  if (draft.guidanceFrom === "person") return chosen;
  return {
    ...chosen,
    guidance: source.package ? "" : start.guidance,
    guidanceBase64: null,
    guidanceFrom: "start",
  };
}

/** Applies a package that was chosen again after a reload, keeping the user's edits to its texts. */
export function withSourceAgain(draft: Draft, source: Source, start: Draft): Draft {
  const earlier = draft.source;
  const fresh = withSource(draft, source, start);
  if (earlier?.name !== source.name) return fresh;
  const { guidance, guidanceBase64, guidanceFrom } = guidanceIsTyped(draft) ? draft : fresh;
  return {
    ...fresh,
    text: draft.text === earlier.text ? fresh.text : draft.text,
    guidance,
    guidanceBase64,
    guidanceFrom,
  };
}

function guidanceIsTyped({ guidance, guidanceBase64, source }: Draft): boolean {
  return guidanceBase64 !== null || guidance !== (source?.package?.guidance ?? "");
}

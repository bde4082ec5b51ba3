import type { Case } from "@whetstone/core";

import type { Inputs, Outputs } from "@/lib/trpc";

/** The parts of a case that a user can edit. */
export type Content = Inputs["cases"]["check"];
/** A stored case, a draft or a change that is not saved yet. */
export type Shown = Content & Pick<Case, "writtenBy" | "unsupported">;
export type Facets = Outputs["cases"]["facets"];
/** What became of an unsaved change's case in a later version. */
export type Fate = Outputs["cases"]["follow"][number];
/** A case of the latest version. */
export type Present = Extract<Fate, { kind: "found" }>["present"];
export type WaitingDraft = Outputs["cases"]["drafts"]["items"][number];

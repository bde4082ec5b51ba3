import { describeAgreement } from "@whetstone/core/summary";
import { counted } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { Notice } from "@/components/notice";
import { useCan } from "@/lib/viewer";

import type { Run } from "./types";

type JudgeNoteProps = { run: Run; flush?: boolean; children?: ReactNode };

/** How far the judge can be trusted, as far as people have checked it. */
export function JudgeNote({ run: { agreement, config }, flush, children }: JudgeNoteProps): ReactNode {
  const canMark = useCan("runs:write");
  if (!agreement || agreement.decisions + agreement.earlier.marked === 0) return null;
  const unchecked = `Nobody has checked the judge${agreement.earlier.marked > 0 ? " under today's rules" : ""}.`;
  return (
    <Notice flush={flush} title={agreement.marked > 0 ? describeAgreement(agreement) : unchecked}>
      {config.judge} made {counted(agreement.decisions, "decision")} in this run.{" "}
      {canMark ? "Mark some right or wrong" : "An editor can mark them right or wrong"}, to see how far it can
      be trusted. Marks change no score.{" "}
      {agreement.earlier.marked > 0 &&
        `Under the earlier grading rules: ${describeAgreement(agreement.earlier)} `}
      {children}
    </Notice>
  );
}

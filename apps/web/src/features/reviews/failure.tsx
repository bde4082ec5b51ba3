import type { ReactNode } from "react";

import { Notice } from "@/components/notice";
import { errorMessage } from "@/lib/errors";

type FailureProps = { error: { message: string } | null | undefined; flush?: boolean; className?: string };

/** Why a change was refused, if it was. */
export function Failure({ error, ...look }: FailureProps): ReactNode {
  return (
    error && (
      <Notice tone="bad" {...look}>
        {errorMessage(error)}
      </Notice>
    )
  );
}

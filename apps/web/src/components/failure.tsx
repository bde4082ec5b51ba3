import type { ReactNode } from "react";

import { errorMessage } from "@/lib/errors";

import { InView } from "./in-view";
import { Notice } from "./notice";

type FailureProps = {
  error: { message: string } | null | undefined;
  title?: string;
  action?: ReactNode;
  flush?: boolean;
  className?: string;
};

/** Shows the error of a failed action, if there is one, and scrolls it into view. */
export function Failure({ error, className, ...look }: FailureProps): ReactNode {
  return (
    error && (
      <InView result={error} className={className}>
        <Notice tone="bad" {...look}>
          {errorMessage(error)}
        </Notice>
      </InView>
    )
  );
}

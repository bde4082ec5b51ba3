import { clsx } from "clsx";
import type { ReactNode } from "react";

import { initial } from "./initial";

/** Hidden from screen readers, because it always appears next to the name. */
export function Avatar({ name, large }: { name: string; large?: boolean }): ReactNode {
  return (
    <span
      aria-hidden
      className={clsx(
        "grid shrink-0 place-items-center rounded-full border border-border-strong bg-bg-muted text-text-2",
        large ? "size-7 text-sm" : "size-5.5 text-xs",
      )}
    >
      {initial(name)}
    </span>
  );
}

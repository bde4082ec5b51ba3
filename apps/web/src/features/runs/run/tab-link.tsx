import { clsx } from "clsx";
import type { ReactNode } from "react";

import { Link } from "@/components/link";

type TabLinkProps = {
  /** For a link from another page. */
  runNumber?: number;
  tab: "changes" | "cases" | "calls";
  /** The tab's filters. Any that were set before are dropped. */
  params?: Record<string, string | number>;
  className?: string;
  children: ReactNode;
};

/** A link to a tab of a run. The default run is the one being shown. */
export function TabLink({ runNumber, tab, params, className, children }: TabLinkProps): ReactNode {
  return (
    <Link
      href={`${runNumber ? `/runs/${runNumber}` : ""}?${new URLSearchParams({ tab, ...params })}`}
      className={clsx("link", className)}
    >
      {children}
    </Link>
  );
}

import { clsx } from "clsx";
import Link from "next/link";
import type { ReactNode } from "react";

type TabLinkProps = {
  tab: "changes" | "cases" | "calls";
  /** The tab's filters. Any that were set before are dropped. */
  params?: Record<string, string | number>;
  className?: string;
  children: ReactNode;
};

/** A link to another tab of this run. */
export function TabLink({ tab, params, className, children }: TabLinkProps): ReactNode {
  return (
    <Link href={{ query: { tab, ...params } }} prefetch={false} className={clsx("link", className)}>
      {children}
    </Link>
  );
}

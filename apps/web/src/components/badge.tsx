import { clsx } from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

import { formatNumber } from "@/lib/format";

const TONES = {
  neutral: "bg-bg-muted text-text-2",
  accent: "bg-accent-bg text-accent",
  good: "bg-good-bg text-good",
  bad: "bg-bad-bg text-bad",
  warn: "bg-warn-bg text-warn",
};

/** A colour is never the only cue, so a badge with a tone needs an icon. */
type BadgeProps = { children: ReactNode; spin?: boolean } & (
  | { tone?: "neutral"; icon?: LucideIcon }
  | { tone: keyof typeof TONES; icon: LucideIcon }
);

export function Badge({ tone = "neutral", icon: Icon, spin, children }: BadgeProps): ReactNode {
  return (
    <span
      className={clsx(
        "inline-flex h-5 shrink-0 items-center gap-1 whitespace-nowrap rounded-sm px-1.5 align-middle font-medium font-sans text-sm",
        TONES[tone],
      )}
    >
      {Icon && <Icon className={clsx("size-3 stroke-[2.25]", spin && "motion-safe:animate-spin")} />}
      {children}
    </span>
  );
}

/** A count to show beside the title of a tab or a card. */
export function CountBadge({ count }: { count: number }): ReactNode {
  return (
    <span className="inline-block min-w-5 rounded-full bg-bg-muted px-1.5 text-center font-medium text-text-2 text-xs/4.5 tabular-nums">
      {formatNumber(count)}
    </span>
  );
}

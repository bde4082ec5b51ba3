import { clsx } from "clsx";
import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

const TONES = {
  info: { icon: Info, iconClass: "text-text-3", boxClass: "bg-bg-subtle" },
  good: { icon: CircleCheck, iconClass: "text-good", boxClass: "border-good/25 bg-good-bg" },
  warn: { icon: TriangleAlert, iconClass: "text-warn", boxClass: "border-warn/25 bg-warn-bg" },
  bad: { icon: CircleAlert, iconClass: "text-bad", boxClass: "border-bad/25 bg-bad-bg" },
};

type NoticeProps = {
  tone?: keyof typeof TONES;
  title?: string;
  action?: ReactNode;
  /** Draws the notice as a row of a card, with no box of its own. */
  flush?: boolean;
  className?: string;
  children?: ReactNode;
};

export function Notice({ tone = "info", title, action, flush, className, children }: NoticeProps): ReactNode {
  const { icon: Icon, iconClass, boxClass } = TONES[tone];
  return (
    <div
      role={tone === "bad" ? "alert" : undefined}
      className={clsx(
        "flex items-center gap-4",
        flush ? "px-4 py-3" : ["rounded-md border px-3 py-2", boxClass],
        className,
      )}
    >
      <div className="flex min-w-0 grow gap-2.5">
        <Icon className={clsx("mt-0.5", iconClass)} />
        <div className="wrap-anywhere min-w-0 grow text-text-2">
          {title && <strong className="font-medium text-text">{title} </strong>}
          {children}
        </div>
      </div>
      {action && <div className="shrink-0">{action}</div>}
    </div>
  );
}

import { Ban, CircleCheck, CircleDashed, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";

import type { Checks } from "../types";

const LOOKS = {
  passed: { label: "Passed", icon: CircleCheck, iconClass: "text-good", labelClass: "text-text-3" },
  unknown: { label: "Not checked", icon: CircleDashed, iconClass: "text-text-3", labelClass: "text-text-3" },
  warning: { label: "Warning", icon: TriangleAlert, iconClass: "text-warn", labelClass: "text-warn" },
  blocked: { label: "Blocks", icon: Ban, iconClass: "text-bad", labelClass: "text-bad" },
};

type CheckRowProps = Pick<Checks["base"], "state"> & { title: string; children: ReactNode };

export function CheckRow({ state, title, children }: CheckRowProps): ReactNode {
  const { label, icon: Icon, iconClass, labelClass } = LOOKS[state];
  return (
    <li className="flex gap-2 px-4 py-3">
      <Icon className={`mt-0.5 ${iconClass}`} />
      <div className="min-w-0 grow">
        <div className="flex items-baseline justify-between gap-2">
          <h3 className="font-medium">{title}</h3>
          <span className={`shrink-0 text-sm ${labelClass}`}>{label}</span>
        </div>
        <div className="wrap-anywhere mt-0.5 space-y-1.5 text-sm text-text-2">{children}</div>
      </div>
    </li>
  );
}

const SHOWN_AT_FIRST = 4;

/** The first few of what a check found, and the rest on request. Its children are list items. */
export function Findings({ children }: { children: ReactNode[] }): ReactNode {
  const [all, setAll] = useState(false);
  return (
    children.length > 0 && (
      <div>
        <ul className="space-y-1">{children.slice(0, all ? undefined : SHOWN_AT_FIRST)}</ul>
        {children.length > SHOWN_AT_FIRST && (
          <button type="button" className="link mt-1" aria-expanded={all} onClick={() => setAll(!all)}>
            {all ? "Show fewer" : `Show ${children.length - SHOWN_AT_FIRST} more`}
          </button>
        )}
      </div>
    )
  );
}

import type { ReactNode } from "react";

/** A row of `Stat` across a card, which wraps on a narrow screen. */
export function Stats({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="overflow-hidden">
      <dl className="-mt-px -ml-px flex flex-wrap">{children}</dl>
    </div>
  );
}

type StatProps = {
  label: ReactNode;
  value: ReactNode;
  /** Its denominator or meaning, such as "of 1,150 at most". */
  note?: ReactNode;
};

export function Stat({ label, value, note }: StatProps): ReactNode {
  return (
    <div className="grow basis-36 border-t border-l px-4 py-3">
      <dt className="flex items-center gap-1.5 text-sm text-text-3">{label}</dt>
      <dd className="flex flex-wrap items-baseline gap-x-2">
        <span className="font-semibold text-lg tabular-nums tracking-tight">{value}</span>{" "}
        {note && <span className="text-sm text-text-3">{note}</span>}
      </dd>
    </div>
  );
}

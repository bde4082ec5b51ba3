import { type ReactNode, useId } from "react";

export const ROW = "grid gap-x-4 gap-y-3 p-5 lg:grid-cols-[7.5rem_minmax(0,1fr)]";
export const FIELDS = "grid grid-cols-1 gap-x-3 gap-y-4 sm:grid-cols-2";

/** A titled group of fields, two across. */
export function FormRow({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <fieldset aria-labelledby={id} className={`${ROW} min-w-0`}>
      <h2 id={id} className="font-semibold text-md">
        {title}
      </h2>
      <div className={FIELDS}>{children}</div>
    </fieldset>
  );
}

import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";

type CheckboxProps = Omit<ComponentProps<"input">, "type"> & { label: ReactNode };

export function Checkbox({ label, className, ...props }: CheckboxProps): ReactNode {
  return (
    <label
      className={clsx(
        "flex w-fit cursor-pointer gap-2 has-disabled:cursor-not-allowed has-disabled:text-text-3",
        className,
      )}
    >
      <input type="checkbox" className="mt-0.5 size-4 shrink-0 accent-accent" {...props} />
      <span>{label}</span>
    </label>
  );
}

import { clsx } from "clsx";
import { type ComponentProps, type ReactNode, useId } from "react";

type RadioCardProps = Omit<ComponentProps<"input">, "type"> & { label: string; description?: ReactNode };

/** One choice of several that share a `name`. Put them in a fieldset. */
export function RadioCard({ label, description, className, ...props }: RadioCardProps): ReactNode {
  const id = useId();
  return (
    <label
      className={clsx(
        "block cursor-pointer rounded-md border border-border-strong p-3 has-disabled:cursor-not-allowed has-checked:border-accent has-checked:bg-accent-bg has-disabled:opacity-60",
        className,
      )}
    >
      <span className="flex items-center gap-2 font-medium">
        <input
          type="radio"
          aria-labelledby={id}
          aria-describedby={description ? `${id}-description` : undefined}
          className="size-4 shrink-0 appearance-none rounded-full border border-control bg-bg checked:border-5 checked:border-accent"
          {...props}
        />
        <span id={id}>{label}</span>
      </span>
      {description && (
        <span id={`${id}-description`} className="mt-1.5 block text-sm text-text-2">
          {description}
        </span>
      )}
    </label>
  );
}

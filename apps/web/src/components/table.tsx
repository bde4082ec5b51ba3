import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";

/** Scrolls sideways inside its card when the screen is too narrow for it. */
export function Table({
  label,
  className,
  ...props
}: ComponentProps<"table"> & { label: string }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section aria-label={label} tabIndex={0} className="relative overflow-x-auto -outline-offset-2">
      <table aria-label={label} className={clsx("w-full border-collapse text-left", className)} {...props} />
    </section>
  );
}

/** The row of headings: its children are `Th`. */
export function TableHead({ children }: { children: ReactNode }): ReactNode {
  return (
    <thead className="border-b bg-bg-subtle">
      <tr>{children}</tr>
    </thead>
  );
}

export function TableBody({ className, ...props }: ComponentProps<"tbody">): ReactNode {
  return <tbody className={clsx("divide-y", className)} {...props} />;
}

export function Tr({ className, ...props }: ComponentProps<"tr">): ReactNode {
  return <tr className={clsx("hover:bg-bg-subtle", className)} {...props} />;
}

type Numeric = { numeric?: boolean };

export function Th({ numeric, className, ...props }: ComponentProps<"th"> & Numeric): ReactNode {
  return (
    <th
      scope="col"
      className={clsx(
        "h-8 whitespace-nowrap px-3 font-medium text-sm text-text-3 first:pl-4 last:pr-4",
        numeric && "text-right",
        className,
      )}
      {...props}
    />
  );
}

export function Td({ numeric, className, ...props }: ComponentProps<"td"> & Numeric): ReactNode {
  return (
    <td
      className={clsx(
        "h-9 px-3 py-1.5 first:pl-4 last:pr-4",
        numeric && "whitespace-nowrap text-right tabular-nums",
        className,
      )}
      {...props}
    />
  );
}

import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";

/** Draws a line between its children. */
export function Card({ className, ...props }: ComponentProps<"div">): ReactNode {
  return (
    <div className={clsx("min-w-0 divide-y overflow-clip rounded-lg border bg-bg", className)} {...props} />
  );
}

type CardHeaderProps = { title: ReactNode; note?: ReactNode; actions?: ReactNode };

export function CardHeader({ title, note, actions }: CardHeaderProps): ReactNode {
  return (
    <div className="flex min-h-11 flex-wrap items-center justify-between gap-x-4 gap-y-1 px-4 py-1.5">
      <div className="flex min-w-0 flex-wrap items-baseline gap-x-2">
        <h2 className="wrap-anywhere font-semibold text-md">{title}</h2>
        {note && <span className="text-sm text-text-3">{note}</span>}
      </div>
      {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
    </div>
  );
}

export function CardBody({ className, ...props }: ComponentProps<"div">): ReactNode {
  return <div className={clsx("p-4", className)} {...props} />;
}

export function CardFooter({ className, ...props }: ComponentProps<"div">): ReactNode {
  return <div className={clsx("bg-bg-subtle px-4 py-2.5 text-sm text-text-3", className)} {...props} />;
}

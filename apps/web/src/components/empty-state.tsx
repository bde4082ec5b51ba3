import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

type EmptyStateProps = {
  icon: LucideIcon;
  title: string;
  /** Pass `h1` when the empty state is the whole page. */
  heading?: "h1" | "h2";
  action?: ReactNode;
  children?: ReactNode;
};

/** Says what will be here and how to get it. It has no border: put it in a card. */
export function EmptyState({
  icon: Icon,
  title,
  heading: Heading = "h2",
  action,
  children,
}: EmptyStateProps): ReactNode {
  return (
    <div className="flex flex-col items-center px-4 py-14 text-center">
      <span className="mb-3 grid size-10 place-items-center rounded-lg border bg-bg-subtle text-text-3">
        <Icon className="size-5" />
      </span>
      <Heading className="font-semibold text-md">{title}</Heading>
      {children && <p className="wrap-anywhere mt-1 max-w-md text-pretty text-text-3">{children}</p>}
      {action && <div className="mt-4 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}

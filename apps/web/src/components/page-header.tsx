import type { ReactNode } from "react";

import { Link } from "./link";

type PageHeaderProps = {
  title: string;
  /** The pages above this one. The title ends the trail. */
  breadcrumbs?: { label: string; href: string }[];
  badge?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
};

/** The first thing on every signed-in page: it draws the breadcrumb bar too. */
export function PageHeader({
  title,
  breadcrumbs = [],
  badge,
  description,
  actions,
}: PageHeaderProps): ReactNode {
  return (
    <>
      <nav aria-label="Breadcrumb" className="-mx-(--gutter) border-b px-(--gutter)">
        <ol className="flex h-10 items-center gap-2 md:h-11.75">
          {breadcrumbs.map(({ label, href }) => (
            <li key={href} className="flex max-w-[40%] shrink-0 gap-2 text-text-3">
              <Link href={href} className="truncate rounded-xs hover:text-text">
                {label}
              </Link>
              <span aria-hidden>/</span>
            </li>
          ))}
          <li aria-current="page" className="truncate font-medium">
            {title}
          </li>
        </ol>
      </nav>
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3 pt-6 pb-5">
        <div className="min-w-0 grow basis-64">
          <div className="flex flex-wrap items-center gap-x-3">
            <h1 className="wrap-anywhere font-semibold text-lg tracking-tight">{title}</h1>
            {badge}
          </div>
          {description && <div className="wrap-anywhere mt-1 text-text-3">{description}</div>}
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
      </div>
    </>
  );
}

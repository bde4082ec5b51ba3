"use client";

import { type ReactNode, useEffect, useRef } from "react";
import { Link } from "@/components/link";
import { PageHeader } from "@/components/page-header";
import { usePagePath } from "@/lib/navigation";

const PAGES = [
  { label: "Connections", href: "/settings/connections" },
  { label: "Members", href: "/settings/members" },
  { label: "API keys", href: "/settings/api-keys" },
  { label: "Webhooks", href: "/settings/webhooks" },
  { label: "Review policy", href: "/settings/review-policy" },
  { label: "Audit log", href: "/settings/audit" },
];

type SettingsFrameProps = { title: string; description: ReactNode; actions?: ReactNode; children: ReactNode };

/** The heading of a page of Settings, and the links to the others. */
export function SettingsFrame({ children, ...header }: SettingsFrameProps): ReactNode {
  const path = usePagePath();
  const row = useRef<HTMLElement>(null);
  // On a phone the last links start out of sight.
  useEffect(() => {
    row.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, []);

  return (
    <>
      <PageHeader {...header} breadcrumbs={[{ label: "Settings", href: "/settings/connections" }]} />
      <nav
        ref={row}
        aria-label="Settings"
        className="mb-5 flex gap-4 overflow-x-auto shadow-[inset_0_-1px_var(--color-border)] sm:gap-6"
      >
        {PAGES.map(({ label, href }) => (
          <Link
            key={href}
            href={href}
            aria-current={href === path ? "page" : undefined}
            className="flex h-9 shrink-0 items-center border-transparent border-b-2 text-text-2 -outline-offset-2 hover:text-text aria-[current]:border-text aria-[current]:font-medium aria-[current]:text-text"
          >
            {label}
          </Link>
        ))}
      </nav>
      {children}
    </>
  );
}

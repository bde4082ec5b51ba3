"use client";

import {
  ChartLine,
  FileText,
  GitPullRequest,
  House,
  LibraryBig,
  PanelsTopLeft,
  Settings2,
} from "lucide-react";
import type { ReactNode } from "react";
import { CountBadge } from "@/components/badge";
import { Link } from "@/components/link";
import { useWaiting } from "@/features/reviews/use-reviews";
import { usePagePath } from "@/lib/navigation";

const SECTIONS = [
  { label: "Home", href: "/", icon: House },
  { label: "Skills", href: "/skills", icon: FileText },
  { label: "Library", href: "/library", icon: LibraryBig },
  { label: "Datasets", href: "/datasets", icon: PanelsTopLeft },
  { label: "Runs", href: "/runs", icon: ChartLine },
  { label: "Reviews", href: "/reviews", icon: GitPullRequest },
  { label: "Settings", href: "/settings/connections", icon: Settings2 },
];

function sectionOf(path: string): string | undefined {
  return path.split("/")[1];
}

export function Navigation(): ReactNode {
  const current = sectionOf(usePagePath());
  const waiting = useWaiting().data?.total ?? 0;
  return (
    <nav aria-label="Main" className="col-span-2 overflow-auto px-2 pt-1 pb-2 md:grow md:pt-2">
      <ul className="flex gap-0.5 md:flex-col">
        {SECTIONS.map(({ label, href, icon: Icon }) => (
          <li key={href} className="grow">
            <Link
              href={href}
              aria-current={sectionOf(href) === current ? "page" : undefined}
              className="flex h-8 items-center gap-1 rounded-md px-1 sm:gap-2.5 sm:px-2 text-text-2 hover:bg-bg-muted hover:text-text aria-[current]:bg-bg-muted aria-[current]:font-medium aria-[current]:text-text max-md:justify-center"
            >
              <Icon className="max-sm:hidden" />
              {label}
              {href === "/reviews" && waiting > 0 && (
                <span className="relative md:ml-auto">
                  <CountBadge count={waiting} />
                  <span className="sr-only"> waiting for you</span>
                </span>
              )}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}

"use client";

import { ChartLine, FileText, House, PanelsTopLeft, Settings2 } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";

const SECTIONS = [
  { label: "Home", href: "/", icon: House },
  { label: "Skills", href: "/skills", icon: FileText },
  { label: "Datasets", href: "/datasets", icon: PanelsTopLeft },
  { label: "Runs", href: "/runs", icon: ChartLine },
  { label: "Settings", href: "/settings/connections", icon: Settings2 },
];

function sectionOf(path: string): string | undefined {
  return path.split("/")[1];
}

export function Navigation(): ReactNode {
  const current = sectionOf(usePathname());
  return (
    <nav aria-label="Main" className="col-span-2 overflow-auto px-2 pt-1 pb-2 md:grow md:pt-2">
      <ul className="flex gap-0.5 md:flex-col">
        {SECTIONS.map(({ label, href, icon: Icon }) => (
          <li key={href} className="grow">
            <Link
              href={href}
              aria-current={sectionOf(href) === current ? "page" : undefined}
              className="flex h-8 items-center gap-2.5 rounded-md px-2 text-text-2 hover:bg-bg-muted hover:text-text aria-[current]:bg-bg-muted aria-[current]:font-medium aria-[current]:text-text max-md:justify-center"
            >
              <Icon className="max-sm:hidden" />
              {label}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}

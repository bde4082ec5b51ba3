"use client";

import { Tabs as Radix } from "radix-ui";
import type { ReactNode } from "react";

import { useUrlState } from "@/lib/use-url-state";

import { CountBadge } from "./badge";

type Tab = { id: string; label: string; count?: number; content: ReactNode };

type TabsProps = {
  label: string;
  tabs: Tab[];
  /** The URL parameter that holds the selected tab. */
  param?: string;
};

/** Only the selected tab's content is mounted. The first tab is the default. */
export function Tabs({ label, tabs, param = "tab" }: TabsProps): ReactNode {
  const [asked, select] = useUrlState(param, tabs[0]?.id);
  const selected = tabs.find((tab) => tab.id === asked) ?? tabs[0];
  return (
    <Radix.Root value={selected?.id} onValueChange={select} className="min-w-0">
      <Radix.List
        aria-label={label}
        className="mb-5 flex gap-3 overflow-x-auto shadow-[inset_0_-1px_var(--color-border)] sm:gap-6"
      >
        {tabs.map((tab) => (
          <Radix.Trigger
            key={tab.id}
            value={tab.id}
            className="flex h-9 shrink-0 items-center gap-1.5 border-transparent border-b-2 text-text-2 -outline-offset-2 hover:text-text aria-selected:border-text aria-selected:font-medium aria-selected:text-text"
          >
            {tab.label}{" "}
            {tab.count !== undefined && (
              <span className="max-sm:hidden">
                <CountBadge count={tab.count} />
              </span>
            )}
          </Radix.Trigger>
        ))}
      </Radix.List>
      {tabs.map((tab) => (
        <Radix.Content key={tab.id} value={tab.id} className="rounded-lg">
          {tab.content}
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}

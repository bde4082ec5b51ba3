"use client";

import { Check, ChevronsUpDown, LogOut, Monitor, Moon, Sun } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { type ReactNode, useState } from "react";

import { postAuth } from "@/features/auth/post-auth";

import { initial } from "./initial";
import { THEME_COOKIE, toTheme } from "./theme";

const THEMES = [
  { value: "system", label: "System", icon: Monitor },
  { value: "light", label: "Light", icon: Sun },
  { value: "dark", label: "Dark", icon: Moon },
];
const YEAR_SECONDS = 365 * 24 * 60 * 60;
const ITEM =
  "flex h-8 cursor-pointer items-center gap-2.5 rounded-md px-2 -outline-offset-2 data-highlighted:bg-bg-muted";

function ThemeItems(): ReactNode {
  // A menu's items are only rendered in the browser, once it is opened.
  const [theme, setTheme] = useState(() => toTheme(document.documentElement.dataset.theme));

  function choose(value: string): void {
    setTheme(toTheme(value));
    document.documentElement.dataset.theme = value;
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP.
    document.cookie = `${THEME_COOKIE}=${value}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  }

  return (
    <DropdownMenu.RadioGroup aria-label="Theme" value={theme} onValueChange={choose}>
      {THEMES.map(({ value, label, icon: Icon }) => (
        <DropdownMenu.RadioItem key={value} value={value} className={ITEM}>
          <Icon className="text-text-3" />
          {label}
          <DropdownMenu.ItemIndicator className="ml-auto">
            <Check />
          </DropdownMenu.ItemIndicator>
        </DropdownMenu.RadioItem>
      ))}
    </DropdownMenu.RadioGroup>
  );
}

export function AccountMenu({ name, email }: { name: string; email: string }): ReactNode {
  const [problem, setProblem] = useState<string | null>(null);

  async function signOut(event: Event): Promise<void> {
    event.preventDefault();
    const failure = await postAuth("sign-out", {});
    setProblem(failure);
    // A full load drops everything that this person's pages have cached.
    if (!failure) location.assign("/sign-in");
  }

  return (
    <DropdownMenu.Root modal={false} onOpenChange={() => setProblem(null)}>
      <DropdownMenu.Trigger className="flex h-8 w-full items-center gap-2 rounded-md px-2 text-text-2 hover:bg-bg-muted max-md:max-w-40">
        <span
          aria-hidden
          className="grid size-5.5 shrink-0 place-items-center rounded-full border border-border-strong bg-bg-muted text-xs"
        >
          {initial(name)}
        </span>
        <span className="truncate">
          <span className="sr-only">Account: </span>
          {name}
        </span>
        <ChevronsUpDown className="ml-auto size-3.5 text-text-3" />
      </DropdownMenu.Trigger>
      <DropdownMenu.Content
        align="start"
        sideOffset={4}
        collisionPadding={8}
        className="z-40 w-50 rounded-lg border bg-bg p-1 shadow-lg outline-none"
      >
        <DropdownMenu.Label className="truncate px-2 py-1.5 text-sm text-text-3">{email}</DropdownMenu.Label>
        <DropdownMenu.Separator className="-mx-1 my-1 border-t" />
        <ThemeItems />
        <DropdownMenu.Separator className="-mx-1 my-1 border-t" />
        <DropdownMenu.Item className={ITEM} onSelect={signOut}>
          <LogOut className="text-text-3" />
          Sign out
        </DropdownMenu.Item>
        {problem && (
          <p role="alert" className="px-2 py-1.5 text-bad text-sm">
            {problem}
          </p>
        )}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}

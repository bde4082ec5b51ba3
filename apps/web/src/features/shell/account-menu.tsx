"use client";

import { useMutation } from "@tanstack/react-query";
import { ChevronsUpDown, KeyRound, LogOut, Monitor, Moon, Sun } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { type ReactNode, useState } from "react";
import { Menu, MenuChoice, MenuItem, MenuSeparator } from "@/components/menu";
import { PasswordDialog } from "@/features/auth/password-dialog";
import { postAuth } from "@/features/auth/post-auth";
import { forgetItems } from "@/lib/tab-storage";
import { useViewer } from "@/lib/viewer";

import { Avatar } from "./avatar";
import { THEME_COOKIE, toTheme } from "./theme";

const THEMES = [
  { value: "system", label: "System", icon: Monitor },
  { value: "light", label: "Light", icon: Sun },
  { value: "dark", label: "Dark", icon: Moon },
];
const YEAR_SECONDS = 365 * 24 * 60 * 60;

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
        <MenuChoice key={value} value={value}>
          <Icon className="text-text-3" />
          {label}
        </MenuChoice>
      ))}
    </DropdownMenu.RadioGroup>
  );
}

type AccountMenuProps = { hasPassword: boolean; minPasswordLength: number };

export function AccountMenu({ hasPassword, minPasswordLength }: AccountMenuProps): ReactNode {
  const { name, email } = useViewer();
  const [changingPassword, setChangingPassword] = useState(false);
  const signOut = useMutation({
    mutationFn: () => postAuth("sign-out", {}),
    onSuccess() {
      // Clear unsaved text. The full page load then drops everything cached for this user.
      forgetItems();
      location.assign("/sign-in");
    },
  });

  const trigger = (
    <button
      type="button"
      className="flex h-8 w-full items-center gap-2 rounded-md px-2 text-text-2 hover:bg-bg-muted max-md:max-w-40"
    >
      <Avatar name={name} />
      <span className="truncate">
        <span className="sr-only">Account: </span>
        {name}
      </span>
      <ChevronsUpDown className="ml-auto size-3.5 text-text-3" />
    </button>
  );
  return (
    <>
      <Menu trigger={trigger} problem={signOut.error?.message} onOpenChange={signOut.reset}>
        <DropdownMenu.Label className="truncate px-2 py-1.5 text-sm text-text-3">{email}</DropdownMenu.Label>
        <MenuSeparator />
        <ThemeItems />
        <MenuSeparator />
        {hasPassword && (
          <MenuItem icon={KeyRound} onSelect={() => setChangingPassword(true)}>
            Change password
          </MenuItem>
        )}
        <MenuItem
          icon={LogOut}
          onSelect={(event) => {
            event.preventDefault();
            signOut.mutate();
          }}
        >
          Sign out
        </MenuItem>
      </Menu>
      {changingPassword && (
        <PasswordDialog minLength={minPasswordLength} onClose={() => setChangingPassword(false)} />
      )}
    </>
  );
}

"use client";

import { clsx } from "clsx";
import { Check, type LucideIcon } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { type ComponentProps, type ReactElement, type ReactNode, useRef } from "react";

const ITEM =
  "flex h-8 cursor-pointer items-center gap-2.5 rounded-md px-2 -outline-offset-2 data-highlighted:bg-bg-muted";

type MenuProps = {
  /** The button that opens the menu. */
  trigger: ReactElement;
  align?: "start" | "end";
  /** Why the last choice failed. */
  problem?: string;
  onOpenChange?(open: boolean): void;
  children: ReactNode;
};

export function Menu({ trigger, align = "start", problem, onOpenChange, children }: MenuProps): ReactNode {
  return (
    <DropdownMenu.Root modal={false} onOpenChange={onOpenChange}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Content
        align={align}
        sideOffset={4}
        collisionPadding={8}
        className="z-40 max-h-(--radix-dropdown-menu-content-available-height) w-56 overflow-y-auto rounded-lg border bg-bg p-1 text-left shadow-lg outline-none"
      >
        {children}
        {problem && (
          <p role="alert" className="px-2 py-1.5 text-bad text-sm">
            {problem}
          </p>
        )}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}

type MenuItemProps = {
  icon: LucideIcon;
  danger?: boolean;
  onSelect(event: Event): void;
  children: ReactNode;
};

export function MenuItem({ icon: Icon, danger, onSelect, children }: MenuItemProps): ReactNode {
  const item = useRef<HTMLDivElement>(null);

  function select(event: Event): void {
    // Focus the menu's button. A dialog returns the focus to whatever had it before, and this item will be gone by
    // then.
    const triggerId = item.current?.closest("[role=menu]")?.getAttribute("aria-labelledby");
    onSelect(event);
    if (triggerId && !event.defaultPrevented) document.getElementById(triggerId)?.focus();
  }

  return (
    <DropdownMenu.Item ref={item} className={clsx(ITEM, danger && "text-bad")} onSelect={select}>
      <Icon className={clsx(!danger && "text-text-3")} />
      {children}
    </DropdownMenu.Item>
  );
}

/** An option inside a `DropdownMenu.RadioGroup`. */
export function MenuChoice({ children, ...props }: ComponentProps<typeof DropdownMenu.RadioItem>): ReactNode {
  return (
    <DropdownMenu.RadioItem className={ITEM} {...props}>
      {children}
      <DropdownMenu.ItemIndicator className="ml-auto">
        <Check />
      </DropdownMenu.ItemIndicator>
    </DropdownMenu.RadioItem>
  );
}

export function MenuSeparator(): ReactNode {
  return <DropdownMenu.Separator className="-mx-1 my-1 border-t" />;
}

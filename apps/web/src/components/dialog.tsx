"use client";

import { clsx } from "clsx";
import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import type { ReactNode } from "react";

import { Button } from "./button";

type DialogProps = {
  title: string;
  description?: ReactNode;
  wide?: boolean;
  onClose(): void;
  children: ReactNode;
};

/**
 * Open for as long as it is rendered. A click outside does not close it, since that would lose what was typed.
 * `FocusKeeper` gives the focus back afterwards.
 */
export function Dialog({ title, description, wide, onClose, children }: DialogProps): ReactNode {
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-50 overflow-y-auto bg-scrim p-3 sm:py-[8vh]">
          <Radix.Content
            {...(description ? {} : { "aria-describedby": undefined })}
            onInteractOutside={(event) => event.preventDefault()}
            className={clsx(
              "relative mx-auto rounded-lg border bg-bg p-5 shadow-xl outline-none",
              wide ? "max-w-4xl" : "max-w-lg",
            )}
          >
            <Radix.Title className="wrap-anywhere pr-8 font-semibold text-md">{title}</Radix.Title>
            {description && <Radix.Description className="mt-1 text-text-3">{description}</Radix.Description>}
            <div className="mt-4">{children}</div>
            <Button
              variant="ghost"
              size="icon"
              icon={X}
              aria-label="Close"
              className="absolute top-4 right-4"
              onClick={onClose}
            />
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="sticky -bottom-3 -mx-5 mt-5 -mb-5 flex flex-wrap justify-end gap-2 rounded-b-lg border-t bg-bg-subtle px-5 py-3 sm:-bottom-[8vh]">
      {children}
    </div>
  );
}

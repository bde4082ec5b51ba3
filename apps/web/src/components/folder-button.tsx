"use client";

import { FolderOpen } from "lucide-react";
import { type ChangeEvent, type ReactNode, useRef } from "react";

import { Button } from "./button";

type FolderButtonProps = {
  /** Names the input, such as "Skill folder". */
  label: string;
  busy: boolean;
  onFolder(files: File[]): void;
};

export function FolderButton({ label, busy, onFolder }: FolderButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const files = [...(target.files ?? [])];
    target.value = "";
    onFolder(files);
  }
  return (
    <>
      <input
        ref={input}
        type="file"
        hidden
        aria-label={label}
        onChange={choose}
        {...{ webkitdirectory: "" }}
      />
      <Button size="sm" icon={FolderOpen} busy={busy} onClick={() => input.current?.click()}>
        Choose a folder
      </Button>
    </>
  );
}

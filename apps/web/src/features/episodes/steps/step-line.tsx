import { clsx } from "clsx";
import {
  BookOpen,
  Bot,
  CircleAlert,
  FilePen,
  FilePlus,
  FileText,
  FolderSearch,
  type LucideIcon,
  Search,
  SquareTerminal,
  User,
  Wrench,
} from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";

import type { Step } from "../types";
import { visible } from "../visible";

const ICONS = new Map<string, LucideIcon>([
  ["Bash", SquareTerminal],
  ["Read", FileText],
  ["Write", FilePlus],
  ["Edit", FilePen],
  ["Glob", FolderSearch],
  ["Grep", Search],
  ["Skill", BookOpen],
]);

const SPEAKERS = { user: { name: "User", icon: User }, assistant: { name: "Agent", icon: Bot } };
const MESSAGE_CHARS = 200;

export const nameTool = (name: string): string => visible(name) || "Unreadable call";

type StepLineProps = {
  step: Step;
  /** From 1. */
  number: number;
  /** Leaves out the start of a message, because its whole text is below. */
  open: boolean;
};

/** A step in one line, for a row that lays its children out side by side. */
export function StepLine({ step, number, open }: StepLineProps): ReactNode {
  const isTool = step.kind === "tool";
  const { name, icon: Icon } = isTool
    ? { name: nameTool(step.name), icon: ICONS.get(step.name) ?? Wrench }
    : SPEAKERS[step.kind];
  return (
    <>
      <span className="w-6 shrink-0 text-right text-sm text-text-3 tabular-nums">
        <span className="sr-only">Step </span>
        {number}
      </span>{" "}
      <Icon className={clsx(isTool && step.failed ? "text-bad" : "text-text-3")} />
      <span className="max-w-2/5 shrink-0 truncate font-medium">{name}</span>{" "}
      <span className={clsx("min-w-0 grow truncate text-text-2", isTool && "font-mono text-sm")}>
        {isTool ? visible(step.summary) : !open && visible(step.text.slice(0, MESSAGE_CHARS).toWellFormed())}
      </span>{" "}
      {isTool && step.failed && (
        <Badge tone="bad" icon={CircleAlert}>
          Error
        </Badge>
      )}
    </>
  );
}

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

import type { Step, ToolStep } from "../types";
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

/** The argument that an open step's line shows in full, such as a file's path. A command goes above its output instead. */
export function argumentInLine({ name, args, summary }: ToolStep): ToolStep["args"][number] | undefined {
  return name === "Bash" ? undefined : args.find(({ text }) => text === summary);
}

function gistOf(step: Step, open: boolean): string {
  if (step.kind === "tool") return open ? (argumentInLine(step)?.text ?? "") : step.summary;
  return open ? "" : step.text.slice(0, MESSAGE_CHARS).toWellFormed();
}

type StepLineProps = {
  step: Step;
  /** From 1. */
  number: number;
  /** Whether its body is shown below. The line then leaves out what the body repeats. */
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
      <span
        className={clsx(
          "min-w-0 grow text-text-2",
          isTool && "font-mono text-sm",
          open ? "wrap-anywhere overflow-clip py-1" : "truncate",
        )}
      >
        {visible(gistOf(step, open))}
      </span>{" "}
      {isTool && step.failed && (
        <Badge tone="bad" icon={CircleAlert}>
          Error
        </Badge>
      )}
    </>
  );
}

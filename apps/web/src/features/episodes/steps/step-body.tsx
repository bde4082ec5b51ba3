import { clsx } from "clsx";
import type { ReactNode } from "react";

import { InlineDiff } from "@/components/diff-view";

import { LongOutput } from "../long-output";
import type { Step, ToolStep } from "../types";
import { visible, visibleOutput } from "../visible";
import { argumentInLine } from "./step-line";

const PART = "px-3 py-1.5 font-mono text-sm/5";
const MESSAGE_LINES = 30;

export function Command({ text }: { text: string }): ReactNode {
  return (
    <div className={clsx(PART, "flex gap-2")}>
      <span aria-hidden className="select-none text-text-3">
        $
      </span>
      <LongOutput text={visible(text)} className="min-w-0" />
    </div>
  );
}

export function Output({ text, failed }: { text: string; failed: boolean }): ReactNode {
  return (
    <LongOutput
      text={visibleOutput(text).trimEnd() || "(nothing)"}
      className={clsx(PART, failed ? "bg-bad-bg text-bad" : "bg-bg-subtle text-text-2")}
    />
  );
}

/** A box for a command or a call, with a line between its parts. */
export function CallBox({ failed, children }: { failed: boolean; children: ReactNode }): ReactNode {
  return (
    <div className={clsx("divide-y overflow-clip rounded-md border bg-bg", failed && "border-bad/40")}>
      {children}
    </div>
  );
}

/** A tool's main arguments as people know them, and the names of the arguments that this shows. */
function mainPart({ name, args }: ToolStep): { shows: string[]; view: ReactNode } {
  const [command, content, before, after] = ["command", "content", "old_string", "new_string"].map(
    (wanted) => args.find((each) => each.name === wanted)?.text,
  );
  if (name === "Bash" && command !== undefined)
    return { shows: ["command"], view: <Command text={command} /> };
  if (name === "Write" && content !== undefined) {
    const view = <LongOutput text={visible(content.replace(/\n$/, "")) || "(nothing)"} className={PART} />;
    return { shows: ["content"], view };
  }
  if (name !== "Edit" || before === undefined || after === undefined) return { shows: [], view: null };
  const view = (
    <div className={PART}>
      <InlineDiff before={visible(before)} after={visible(after)} />
    </div>
  );
  return { shows: ["old_string", "new_string"], view };
}

function Call({ step }: { step: ToolStep }): ReactNode {
  const { shows, view } = mainPart(step);
  const others = step.args.filter((each) => !shows.includes(each.name) && each !== argumentInLine(step));
  return (
    <CallBox failed={step.failed}>
      {others.length > 0 && (
        <dl className={PART}>
          {others.map(({ name, text }) => (
            <div key={name} className="flex gap-2">
              <dt className="wrap-anywhere max-w-2/5 shrink-0 text-text-3">{visible(name)}</dt>
              <dd className="min-w-0">
                <LongOutput text={visible(text)} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {view}
      <Output text={step.result} failed={step.failed} />
    </CallBox>
  );
}

/** A message's text, or a call with its result. */
export function StepBody({ step }: { step: Step }): ReactNode {
  return step.kind === "tool" ? (
    <Call step={step} />
  ) : (
    <LongOutput text={visible(step.text)} lines={MESSAGE_LINES} />
  );
}

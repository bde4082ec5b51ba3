"use client";

import { type ReactNode, useState } from "react";

import { formatCount } from "@/lib/format";

import { DisclosureRow } from "../disclosure";
import { LongOutput } from "../long-output";
import type { Episode } from "../types";
import { visible } from "../visible";
import { CallBox, Command } from "./step-body";

const ROLES = { system: "System", user: "User", assistant: "Agent" };

/** What the case put in place before the agent's first step: its set-up, and the conversation so far. */
export function Preamble({ testCase: { setup, context = [] } }: Pick<Episode, "testCase">): ReactNode {
  const [open, setOpen] = useState(false);
  const parts = [setup && "a set-up", context.length > 0 && formatCount(context.length, "earlier message")];
  if (!parts.some(Boolean)) return null;
  return (
    <div>
      <DisclosureRow open={open} className="text-text-3 sm:pl-12" onClick={() => setOpen(!open)}>
        Before the first step: {parts.filter(Boolean).join(" and ")}
      </DisclosureRow>
      {open && (
        <div className="space-y-2 px-4 pt-0.5 pb-3 sm:pl-12">
          {setup && (
            <CallBox failed={false}>
              <Command text={setup} />
            </CallBox>
          )}
          {context.map(({ role, content }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: the messages of a case never move.
            <div key={index}>
              <p className="font-medium">{ROLES[role]}</p>
              <LongOutput text={visible(content)} />
            </div>
          ))}
        </div>
      )}
    </div>
  );
}

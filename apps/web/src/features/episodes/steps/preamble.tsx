"use client";

import { type ReactNode, useState } from "react";

import { CaseWorkParts } from "@/features/datasets/browse/case-work";
import { DatasetContext } from "@/features/datasets/dataset-context";
import { formatCount } from "@/lib/format";

import { DisclosureRow } from "../disclosure";
import { LongOutput } from "../long-output";
import type { Episode } from "../types";
import { visible } from "../visible";

const ROLES = { system: "System", user: "User", assistant: "Agent" };

/** What the case put in place before the agent's first step: its files, its set-up, and the conversation so far. */
export function Preamble({
  testCase,
  datasetId,
}: Pick<Episode, "testCase"> & { datasetId: string }): ReactNode {
  const [open, setOpen] = useState(false);
  const { files = [], setup, context = [], mocks = [], tools } = testCase;
  const parts = [
    files.length > 0 && formatCount(files.length, "file"),
    setup && "a set-up",
    context.length > 0 && formatCount(context.length, "earlier message"),
    (tools || mocks.length > 0) && "its own tools",
  ].filter(Boolean);
  if (parts.length === 0) return null;
  return (
    <div>
      <DisclosureRow open={open} className="text-text-3 sm:pl-12" onClick={() => setOpen(!open)}>
        The case starts with {parts.join(", ")}
      </DisclosureRow>
      {open && (
        <div className="wrap-anywhere space-y-2 px-4 pt-0.5 pb-3 sm:pl-12">
          <DatasetContext value={datasetId}>
            <CaseWorkParts item={testCase} />
          </DatasetContext>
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

"use client";

import { useQuery } from "@tanstack/react-query";
import { describeCautions } from "@whetstone/core/changes";
import type { ReactNode } from "react";

import { Notice } from "@/components/notice";
import { errorMessage } from "@/lib/errors";
import { useTRPC } from "@/lib/trpc";

import type { Run } from "../types";

const MOST_SHOWN = 3;

/** The text that a run's best version has copied from its cases, and the rules that it has removed. */
export function CautionsNote({ run }: { run: Run }): ReactNode {
  const { data, error } = useQuery(useTRPC().runs.cautions.queryOptions({ runNumber: run.number }));
  if (error) {
    return (
      <Notice tone="bad" title="The best version was not checked for copied text and removed rules.">
        {errorMessage(error)}
      </Notice>
    );
  }
  return (data ? describeCautions(data, MOST_SHOWN) : []).map(({ headline, items }) => (
    <Notice key={headline} tone="warn" title={headline}>
      <ul className="mt-1 space-y-0.5 text-sm">
        {[...new Set(items)].map((item) => (
          <li key={item}>{item}</li>
        ))}
      </ul>
    </Notice>
  ));
}

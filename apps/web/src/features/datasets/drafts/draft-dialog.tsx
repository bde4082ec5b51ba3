"use client";

import { useQuery } from "@tanstack/react-query";
import type { ComponentProps, ReactNode } from "react";

import { Dialog } from "@/components/dialog";
import { QueryState } from "@/components/query-state";
import { modelOptions } from "@/features/new-run/models";
import { useLibrary } from "@/features/runs/use-library";
import { useTRPC } from "@/lib/trpc";

import { DraftForm } from "./draft-form";

const DESCRIPTIONS = {
  task: "A model writes new cases, graded the same way as the existing ones. A draft is added to the dataset only when you accept it.",
  trigger:
    "A model writes queries that should load the skill, and similar ones that should not. A draft is added to the dataset only when you accept it.",
};

export function DraftDialog(
  props: Omit<ComponentProps<typeof DraftForm>, "skills" | "models" | "suggested">,
): ReactNode {
  const library = useLibrary();
  const connections = useQuery(useTRPC().connections.list.queryOptions());
  const suggestion = useQuery(
    useTRPC().cases.draftSkill.queryOptions({ datasetId: props.dataset.id }, { gcTime: 0 }),
  );
  return (
    <Dialog title="Draft more cases" description={DESCRIPTIONS[props.dataset.kind]} onClose={props.onClose}>
      <QueryState query={library}>
        {({ skills }) => (
          <QueryState query={connections}>
            {(list) => (
              <QueryState query={suggestion}>
                {(suggested) => (
                  <DraftForm {...props} {...{ skills, suggested }} models={modelOptions(list)} />
                )}
              </QueryState>
            )}
          </QueryState>
        )}
      </QueryState>
    </Dialog>
  );
}

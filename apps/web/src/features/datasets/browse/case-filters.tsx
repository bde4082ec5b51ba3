"use client";

import { useSearchParams } from "next/navigation";
import { type ReactNode, useState } from "react";

import { Field, Input } from "@/components/field";
import { Filter, FilterBar } from "@/features/runs/filter";
import { formatNumber } from "@/lib/format";
import { setUrlState } from "@/lib/use-url-state";

import type { Facets } from "../edit/types";

type Filters = {
  search: string;
  tag?: string;
  label?: string;
  shouldTrigger?: boolean;
  modelWritten?: boolean;
};

const yesOrNo = (value: string | null): boolean | undefined =>
  value === "yes" || value === "no" ? value === "yes" : undefined;

export function useCaseFilters(): Filters {
  const params = useSearchParams();
  return {
    search: params.get("search") ?? "",
    tag: params.get("tag") ?? undefined,
    label: params.get("label") ?? undefined,
    shouldTrigger: yesOrNo(params.get("trigger")),
    modelWritten: yesOrNo(params.get("model-written")),
  };
}

const tallied = (tallies: Facets["tags"] = []): [string, string][] =>
  tallies.map(({ value, count }) => [value, `${value} (${formatNumber(count)})`]);

export function CaseFilters({
  facets,
  isTrigger,
}: {
  facets: Facets | undefined;
  isTrigger: boolean;
}): ReactNode {
  const params = useSearchParams();
  // The text is held in state because the URL updates a moment after each key press, which would move the caret.
  const [typed, setTyped] = useState(params.get("search") ?? "");
  const answers = (offered: boolean, yes: string, no: string): [string, string][] =>
    offered ? Object.entries({ yes, no }) : [];
  const filters = [
    { name: "label", label: "Label", options: tallied(facets?.labels) },
    {
      name: "trigger",
      label: "Outcome",
      options: answers(isTrigger, "Should trigger", "Should not trigger"),
    },
    { name: "tag", label: "Tag", options: tallied(facets?.tags) },
    {
      name: "model-written",
      label: "Source",
      options: answers(Boolean(facets?.modelWritten), "Model-written", "Not model-written"),
    },
  ].filter(({ name, options }) => options.length > 0 || params.has(name));

  return (
    <FilterBar>
      <Field label="Search cases" className="grow basis-48">
        <Input
          type="search"
          placeholder="Inputs, checks, notes or an ID"
          maxLength={200}
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setUrlState({ search: target.value || null, from: null });
          }}
        />
      </Field>
      {filters.map(({ name, ...filter }) => (
        <Filter
          key={name}
          {...filter}
          all="All"
          value={params.get(name) ?? undefined}
          onChange={(value) => setUrlState({ [name]: value, from: null })}
        />
      ))}
    </FilterBar>
  );
}

"use client";

import type { CaseUse } from "@whetstone/core";
import { SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Button } from "@/components/button";
import { Card } from "@/components/card";
import { EmptyState } from "@/components/empty-state";
import { Field, Input } from "@/components/field";
import { usePaging } from "@/components/pager";
import { useSettled } from "@/lib/use-settled";
import { setUrlState, useUrlState } from "@/lib/use-url-state";

import { Filter, FilterBar } from "../filter";
import { JudgeNote } from "../judge-note";
import { candidateOptions } from "../run/candidates";
import { QueriesGrid } from "../triggers/queries-grid";
import type { Run } from "../types";
import { toCount, toOption } from "../url-values";
import { TaskList } from "./cases-table";
import { SHOWS, showsOf, USES } from "./filters";

const TYPING_MS = 250;

function change(changes: Record<string, string | null>): void {
  setUrlState({ ...changes, casesAfter: null });
}

export function CasesTab({ run }: { run: Run }): ReactNode {
  const paging = usePaging("casesAfter");
  const show = toOption(SHOWS, useUrlState("show")[0]);
  const use = toOption(USES, useUrlState("use")[0]);
  // The URL changes a moment after a key is pressed, which would move the caret of an input bound to it.
  const [typed, setTyped] = useState(useUrlState("search")[0]);
  const search = useSettled(typed, TYPING_MS);
  const asked = toCount(useUrlState("candidate")[0]);
  const chosen = run.candidates.find(({ number }) => number > 0 && number === asked)?.number;
  const candidate = chosen ?? run.best;
  const [askedModel] = useUrlState("model");
  const model = run.targets.find((target) => target === askedModel);
  const input = {
    runNumber: run.number,
    candidate,
    show,
    use,
    model,
    search,
    cursor: toCount(paging.cursor),
  };
  const List = run.kind === "trigger" ? QueriesGrid : TaskList;

  function find(text: string): void {
    setTyped(text);
    change({ search: text || null });
  }

  function clear(): void {
    find("");
    change({ show: null, use: null, model: null });
  }

  return (
    <Card>
      <FilterBar>
        <Field label="Search" className="grow basis-56">
          <Input
            type="search"
            placeholder="A case's id, or text in its input"
            maxLength={500}
            value={typed}
            onChange={(event) => find(event.target.value)}
          />
        </Field>
        <Filter
          label="Show"
          all="All cases"
          options={showsOf(run).map((name) => [name, SHOWS[name]])}
          value={show}
          onChange={(next) => change({ show: next })}
        />
        <Filter
          label="Split"
          all="Every split"
          options={Object.entries(USES).filter(([name]) => run.plan.sizes[name as CaseUse] > 0)}
          value={use}
          onChange={(next) => change({ use: next })}
        />
        {run.targets.length > 1 && (
          <Filter
            label="Model"
            all="Every model"
            options={run.targets.map((name) => [name, name])}
            value={model}
            onChange={(next) => change({ model: next })}
          />
        )}
        {run.method !== null && run.candidates.length > 1 && (
          <Filter
            label={run.kind === "trigger" ? "Filter on" : "Beside the original"}
            all="The best version"
            options={candidateOptions(run)}
            value={chosen}
            onChange={(next) => change({ candidate: next })}
          />
        )}
      </FilterBar>
      <JudgeNote run={run} flush />
      <List
        {...{ run, input, paging }}
        empty={
          <EmptyState
            icon={SearchX}
            title="No case matches"
            action={<Button onClick={clear}>Show all cases</Button>}
          />
        }
      />
    </Card>
  );
}

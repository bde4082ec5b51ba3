"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef } from "react";

import { Field, Input } from "@/components/field";
import { Filter, FilterBar } from "@/features/runs/filter";
import { type Outputs, useTRPC } from "@/lib/trpc";

import { type AuditFilter, changeFilter } from "./use-filter";

/** The options of the Action filter. A kind with several actions also gets an option for all of them. */
function actionOptions(actions: Outputs["audit"]["choices"]["actions"]): [string, string][] {
  return [...new Set(actions.map(({ kind }) => kind))].flatMap((kind) => {
    const group = actions.filter((action) => action.kind === kind);
    const each = group.map(({ action, phrase }): [string, string] => [
      action,
      phrase.replace(/^./, (first) => first.toUpperCase()),
    ]);
    return group.length > 1 ? [[kind, `All ${kind} events`], ...each] : each;
  });
}

type DayFilterProps = { label: string; name: "from" | "to"; value: string | undefined };

function DayFilter({ label, name, value = "" }: DayFilterProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  // The URL lags a keystroke behind, so writing its value into the focused input would reset a half-typed year.
  useEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = value;
  }, [value]);
  return (
    <Field label={label} className="basis-36 max-sm:grow">
      <Input
        ref={input}
        type="date"
        max="9998-12-31"
        defaultValue={value}
        onChange={(event) => changeFilter({ [name]: event.target.value || null })}
      />
    </Field>
  );
}

export function AuditFilters({ person, action, from, to }: AuditFilter): ReactNode {
  const { people = [], actions = [] } = useQuery(useTRPC().audit.choices.queryOptions()).data ?? {};
  return (
    <FilterBar>
      <Filter
        label="Person"
        all="Anyone"
        options={people.map(({ id, name }) => [id, name])}
        value={person}
        onChange={(next) => changeFilter({ person: next })}
      />
      <Filter
        label="Action"
        all="Any action"
        options={actionOptions(actions)}
        value={action}
        onChange={(next) => changeFilter({ action: next })}
      />
      <DayFilter label="From" name="from" value={from} />
      <DayFilter label="To" name="to" value={to} />
    </FilterBar>
  );
}

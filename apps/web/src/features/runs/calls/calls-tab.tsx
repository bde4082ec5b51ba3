"use client";

import { useQuery } from "@tanstack/react-query";
import { MessagesSquare } from "lucide-react";
import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { Card } from "@/components/card";
import { EmptyState } from "@/components/empty-state";
import { Pager, usePaging } from "@/components/pager";
import { QueryState } from "@/components/query-state";
import { useTRPC } from "@/lib/trpc";
import { setUrlState, useUrlState } from "@/lib/use-url-state";

import { Filter, FilterBar } from "../filter";
import { nameEpoch } from "../overview/outcome-badge";
import { whileActive } from "../run/use-run";
import { shownOf } from "../shown-of";
import type { Run } from "../types";
import { toCount, toOption } from "../url-values";
import { CALL_STATUSES } from "./call-facts";
import { CallsTable } from "./calls-table";

const ROLES = { target: "Target", optimizer: "Optimizer", judge: "Judge" };

function change(changes: Record<string, string | null>): void {
  setUrlState({ ...changes, callsAfter: null });
}

export function CallsTab({ run }: { run: Run }): ReactNode {
  const paging = usePaging("callsAfter");
  const [step] = useUrlState("callEpoch");
  const filters = {
    role: toOption(ROLES, useUrlState("role")[0]),
    status: toOption(CALL_STATUSES, useUrlState("status")[0]),
    epoch: step === "verdict" ? ("verdict" as const) : toCount(step),
  };
  const cursor = /^\d{1,15}$/.test(paging.cursor) ? Number(paging.cursor) : undefined;
  const query = useQuery(
    useTRPC().runs.calls.queryOptions(
      { runNumber: run.number, ...filters, cursor },
      { refetchInterval: whileActive(run) },
    ),
  );
  const played = { target: true, optimizer: run.method !== null, judge: run.config.judge !== null };
  const roles = Object.entries(ROLES).filter(([role]) => played[role as keyof typeof ROLES]);
  const narrowed = [cursor, ...Object.values(filters)].some((value) => value !== undefined);
  const clear = (
    <Button onClick={() => change({ role: null, status: null, callEpoch: null })}>Show all calls</Button>
  );
  return (
    <Card>
      <FilterBar>
        <Filter
          label="Status"
          all="Any status"
          options={Object.entries(CALL_STATUSES)}
          value={filters.status}
          onChange={(status) => change({ status })}
        />
        {roles.length > 1 && (
          <Filter
            label="Role"
            all="Every role"
            options={roles}
            value={filters.role}
            onChange={(role) => change({ role })}
          />
        )}
        {run.method !== null && (
          <Filter
            label="Epoch"
            all="Every epoch"
            options={Object.keys(run.usage.bySteps).map((step) => [
              step,
              step === "verdict" ? "Verdict" : nameEpoch(Number(step)),
            ])}
            value={filters.epoch}
            onChange={(callEpoch) => change({ callEpoch })}
          />
        )}
      </FilterBar>
      <QueryState query={query}>
        {({ items, total, nextCursor }) =>
          items.length === 0 ? (
            <EmptyState
              icon={MessagesSquare}
              title={narrowed ? "No call matches" : "No calls"}
              action={narrowed && clear}
            >
              {!narrowed && "Each call to a model is listed here, with its whole prompt and reply."}
            </EmptyState>
          ) : (
            <>
              <CallsTable run={run} calls={items} />
              <Pager paging={paging} next={nextCursor}>
                {shownOf(items.length, total, "call")}
              </Pager>
            </>
          )
        }
      </QueryState>
    </Card>
  );
}

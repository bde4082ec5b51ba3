"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { counted } from "@whetstone/core/wording";
import { type ReactNode, useState } from "react";

import { ButtonLink } from "@/components/button";
import { Card } from "@/components/card";
import { Dialog } from "@/components/dialog";
import { Link } from "@/components/link";
import { Pager } from "@/components/pager";
import { QueryState } from "@/components/query-state";
import { shownOf } from "@/features/runs/shown-of";
import { toCount } from "@/features/runs/url-values";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

import type { Cell, HeatMap } from "./types";
import { describeCell, nameSkill } from "./words";

type Found = Outputs["library"]["cell"];

/** A description is tuned on one of its skill's trigger sets, with every other live skill as a rival. */
function TuneLinks({ skills, target }: Found): ReactNode {
  if (!useCan("runs:write") || skills.length === 0) return null;
  const model = target ? { tuneOn: `${target.connectionId}/${target.modelId}` } : undefined;
  return (
    <div className="mb-4 flex flex-wrap items-center gap-2">
      {skills.flatMap(({ id, name, suites }) =>
        suites.map((suite) => (
          <ButtonLink
            key={suite.id}
            href={`/runs/new?${new URLSearchParams({ skill: id, dataset: suite.id, ...model })}`}
            className="h-auto! min-h-8 shrink! whitespace-normal! py-1"
          >
            Tune the description of {name}
            {suites.length > 1 && ` on ${suite.name}`}
          </ButtonLink>
        )),
      )}
      {skills
        .filter(({ suites }) => suites.length === 0)
        .map(({ id, name }) => (
          <p key={id} className="w-full text-text-3">
            To tune the description of {name},{" "}
            <Link href={`/skills/${id}`} className="link">
              link a trigger set to it
            </Link>
            .
          </p>
        ))}
    </div>
  );
}

type CellDialogProps = { map: HeatMap; cell: Cell; onClose(): void };

export function CellDialog({ map: { runNumber, model }, cell, onClose }: CellDialogProps): ReactNode {
  // The cursors of the pages so far. They are not in the address, since the dialog is not.
  const [trail, setTrail] = useState<string[]>([]);
  const cursor = trail.at(-1) ?? "";
  const paging = {
    cursor,
    previous: trail.at(-2) ?? "",
    goTo: () => setTrail(trail.slice(0, -1)),
    advance: (next: string) => setTrail([...trail, next]),
  };
  const query = useQuery(
    useTRPC().library.cell.queryOptions(
      { runNumber, model, ...cell, cursor: toCount(cursor) },
      { placeholderData: keepPreviousData },
    ),
  );
  return (
    <Dialog
      wide
      title={describeCell(cell)}
      description={`On ${model}, in run ${runNumber}.`}
      onClose={onClose}
    >
      <QueryState query={query}>
        {(found) => (
          <>
            <TuneLinks {...found} />
            <Card>
              <ul aria-label="Queries" className="divide-y">
                {found.items.map(({ id, input, tries, chosen }) => (
                  <li key={id} className="px-4 py-2.5">
                    <p className="wrap-anywhere line-clamp-6 whitespace-pre-wrap">{input}</p>
                    <p className="wrap-anywhere text-sm text-text-3">
                      Of {counted(tries, "try", "tries")},{" "}
                      {chosen.map(([name, count]) => `${count} loaded ${nameSkill(name)}`).join(", ")}
                    </p>
                  </li>
                ))}
              </ul>
              <Pager paging={paging} next={found.nextCursor}>
                {shownOf(found.items.length, found.total, "query", "queries")}
              </Pager>
            </Card>
          </>
        )}
      </QueryState>
    </Dialog>
  );
}

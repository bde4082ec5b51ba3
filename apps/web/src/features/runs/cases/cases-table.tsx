import { useQuery } from "@tanstack/react-query";
import type { CaseUse } from "@whetstone/core";
import { Lock } from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";
import { Pager } from "@/components/pager";
import { QueryState } from "@/components/query-state";
import { Table, TableBody, TableHead, Td, Th } from "@/components/table";
import { Checks } from "@/features/datasets/checks";
import { EpisodeLink } from "@/features/episodes/episode-link";
import { useTRPC } from "@/lib/trpc";

import { nameCandidate } from "../run/candidates";
import { whileActive } from "../run/use-run";
import { shownOf } from "../shown-of";
import { isActive } from "../status";
import type { CaseResult, Run, Trial } from "../types";
import { type CaseListProps, USES } from "./filters";
import { Trials } from "./trials";
import { weakestOf } from "./weakest";

const CELL = "py-3 align-top max-md:block max-md:h-auto max-md:px-4";

type SideProps = { run: Run; name: string; use: CaseUse; trials: Trial[]; earlier: Trial[] };

function Side({ run, name, use, trials, earlier }: SideProps): ReactNode {
  const hidden = run.config.verdictCases > 0 && run.status !== "done";
  const sealed = hidden ? "Sealed: hidden until the run ends." : "Sealed: this run does not try it.";
  const verb = earlier.length > 0 ? "Not judged under today's rules" : "Not tried";
  const untried = isActive(run) ? `${verb} so far.` : `${verb}.`;
  return (
    <Td className={`${CELL} max-md:pt-0`}>
      <p className="mb-1 font-medium text-sm text-text-2 md:hidden">{name}</p>
      {trials.length > 0 ? (
        <Trials run={run} trials={trials} />
      ) : (
        <p className="text-sm text-text-3">{use === "sealed" ? sealed : untried}</p>
      )}
      {earlier.length > 0 && (
        <details className="mt-2">
          <summary className="mb-1 text-sm text-text-3">
            Under the earlier rules (not counted in any score)
          </summary>
          <Trials run={run} trials={earlier} />
        </details>
      )}
    </Td>
  );
}

/** An agent's case leads to its weakest episode. */
function CaseName({ run, id, trials }: { run: Run; id: string; trials: Trial[] }): ReactNode {
  const weakest = weakestOf(trials);
  if (run.config.harness === "chat" || !weakest) return `Case ${id}`;
  return (
    <EpisodeLink runNumber={run.number} callKey={weakest.callKey} className="leading-6">
      Case {id}
    </EpisodeLink>
  );
}

function SideBySide({ run, left, right }: { run: Run } & Record<"left" | "right", Trial[]>): ReactNode {
  const after = weakestOf(right);
  const before = weakestOf(left.filter(({ model }) => model === after?.model));
  if (run.config.harness === "chat" || !before || !after) return null;
  const beside = { runNumber: run.number, callKey: after.callKey };
  return (
    <EpisodeLink runNumber={run.number} callKey={before.callKey} beside={beside} className="leading-6">
      Side by side
    </EpisodeLink>
  );
}

type CasesTableProps = { run: Run; cases: CaseResult[]; candidate: number };

function CasesTable({ run, cases, candidate }: CasesTableProps): ReactNode {
  const originalName = run.method === null && candidate === 0 ? "Answer" : nameCandidate(run, 0);
  const candidateName =
    nameCandidate(run, candidate) + (run.method !== null && candidate === run.best ? ", the best" : "");
  return (
    <Table label="Cases" className="table-fixed max-md:[&_thead]:hidden">
      <TableHead>
        <Th className="w-2/5">Case</Th>
        <Th>{originalName}</Th>
        {candidate > 0 && <Th>{candidateName}</Th>}
      </TableHead>
      <TableBody>
        {cases.map(({ id, input, checks, threshold, use, original, candidate: trials, earlier }) => (
          <tr key={id} className="max-md:block">
            <Td className={`${CELL} wrap-anywhere space-y-1`}>
              <div className="flex flex-wrap items-center gap-x-2 text-sm text-text-3">
                <CaseName run={run} id={id} trials={trials?.length ? trials : original} />{" "}
                <Badge icon={use === "sealed" ? Lock : undefined}>{USES[use]}</Badge>
                <SideBySide run={run} left={original} right={trials ?? []} />
              </div>
              <p className="line-clamp-6 whitespace-pre-wrap">{input}</p>
              <Checks checks={checks} threshold={threshold} />
            </Td>
            <Side
              run={run}
              name={originalName}
              use={use}
              trials={original}
              earlier={earlier?.original ?? []}
            />
            {candidate > 0 && (
              <Side
                run={run}
                name={candidateName}
                use={use}
                trials={trials ?? []}
                earlier={earlier?.candidate ?? []}
              />
            )}
          </tr>
        ))}
      </TableBody>
    </Table>
  );
}

export function TaskList({ run, input, paging, empty }: CaseListProps): ReactNode {
  const query = useQuery(useTRPC().runs.cases.queryOptions(input, { refetchInterval: whileActive(run) }));
  return (
    <QueryState query={query}>
      {({ items, total, nextCursor }) =>
        items.length === 0 ? (
          empty
        ) : (
          <>
            <CasesTable run={run} cases={items} candidate={input.candidate} />
            <Pager paging={paging} next={nextCursor}>
              {shownOf(items.length, total, "case")}
            </Pager>
          </>
        )
      }
    </QueryState>
  );
}

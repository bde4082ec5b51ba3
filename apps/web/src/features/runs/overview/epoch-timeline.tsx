"use client";

import { epochGain, gateScore } from "@whetstone/core/curve";
import { shownOutcome } from "@whetstone/core/result";
import { counted, percent, signedPoints } from "@whetstone/core/wording";
import { clsx } from "clsx";
import { ChevronRight } from "lucide-react";
import { Fragment, type ReactNode } from "react";

import { Card } from "@/components/card";
import { Table, TableHead, Td, Th, Tr } from "@/components/table";
import { formatNumber } from "@/lib/format";
import { useUrlState } from "@/lib/use-url-state";

import { USES } from "../cases/filters";
import type { Epoch, Run } from "../types";
import { EpochDetails } from "./epoch-details";
import { nameEpoch, OutcomeBadge } from "./outcome-badge";
import { FoldRows, SearchHeading } from "./search-rows";
import { NOT_ON_A_PHONE, StepCells, WIDE_ONLY } from "./step-cells";
import { VerdictRow } from "./verdict-row";

function Validation({ epoch }: { epoch: Epoch }): ReactNode {
  const score = gateScore(epoch);
  if (!score || score.mean === null) return <span className="text-sm text-text-3">Not measured</span>;
  return (
    <>
      {percent(score.mean)}{" "}
      <span className="text-sm text-text-3">
        of {formatNumber(score.cases)}
        {score.unjudged > 0 && <span className="block">{formatNumber(score.unjudged)} unjudged</span>}
      </span>
    </>
  );
}

function VersusBest({ run, epoch }: { run: Run; epoch: Epoch }): ReactNode {
  const { comparison, outcome } = epoch;
  const gained = epochGain(epoch, run.config);
  if (!comparison || !gained) return null;
  const { gain, summed } = gained;
  const partly = comparison.cases !== gateScore(epoch)?.cases && `on ${counted(comparison.cases, "case")}`;
  return (
    <span className={outcome === "kept" ? "text-good" : "text-text-3"}>
      {signedPoints(gain)}
      <span className="block text-sm text-text-3 empty:hidden">{summed ? "in all" : partly}</span>
    </span>
  );
}

function describeProposal({ attempts, rationale, note }: Epoch): string {
  const kept = attempts.flatMap(({ origin, kept }) => (origin && kept ? origin.title : []));
  if (attempts.length === 0) return note;
  if (attempts.some(({ origin }) => origin)) return [note, [...new Set(kept)].join("; ")].join(" ");
  return rationale || note;
}

type EpochRowsProps = { run: Run; epoch: Epoch; open: boolean; onToggle(): void };

function EpochRows({ run, epoch, open, onToggle }: EpochRowsProps): ReactNode {
  const start = epoch.outcome === "baseline";
  return (
    <tbody className={clsx("not-last:border-b", open && "bg-bg-subtle")}>
      <Tr>
        <th scope="row" className="pl-4 font-medium">
          <button
            type="button"
            aria-expanded={open}
            onClick={onToggle}
            className="flex h-9 w-full items-center gap-2 whitespace-nowrap rounded-xs -outline-offset-2"
          >
            <ChevronRight className={clsx("text-text-3", open && "rotate-90")} />
            {nameEpoch(epoch.epoch)}
          </button>
        </th>
        <Td>
          <OutcomeBadge outcome={shownOutcome(epoch)} />
          {epoch.earlierRules !== undefined && (
            <span className="block whitespace-nowrap text-sm text-text-3">Earlier rules</span>
          )}
        </Td>
        <Td className={clsx("w-full max-w-0 truncate text-text-2", WIDE_ONLY)}>
          {start ? `Version ${run.skill.version} as it stands` : describeProposal(epoch)}
        </Td>
        <Td numeric className={WIDE_ONLY}>
          {!start && epoch.applied.length}
        </Td>
        <Td numeric>
          <Validation epoch={epoch} />
        </Td>
        <Td numeric className={NOT_ON_A_PHONE}>
          <VersusBest run={run} epoch={epoch} />
        </Td>
        <StepCells run={run} step={epoch.epoch} />
      </Tr>
      {open && (
        <tr>
          <td colSpan={9} className="max-w-0 px-4 pb-4 sm:pl-10">
            <EpochDetails run={run} epoch={epoch} />
          </td>
        </tr>
      )}
    </tbody>
  );
}

export function EpochTimeline({ run }: { run: Run }): ReactNode {
  // Named candidates, such as mutations, are there to be compared side by side, so their first epoch starts open.
  const hasNamed = run.epochs.some(({ attempts }) => attempts.some(({ origin }) => origin));
  const [asked, setAsked] = useUrlState("epoch", hasNamed ? "1" : "");
  const opened = asked.split("-").filter(Boolean);

  function toggle(epoch: string): void {
    const others = opened.filter((other) => other !== epoch);
    setAsked((opened.includes(epoch) ? others : [...others, epoch]).join("-"));
  }

  return (
    <Card>
      <Table label="Epoch timeline">
        <TableHead>
          <Th className="first:pl-10">Epoch</Th>
          <Th className="lg:min-w-32">Outcome</Th>
          <Th className={WIDE_ONLY}>Proposal</Th>
          <Th numeric className={WIDE_ONLY}>
            Edits
          </Th>
          <Th numeric className="lg:min-w-32">
            {USES[run.scoredOn]}
          </Th>
          <Th numeric className={clsx("min-w-24", NOT_ON_A_PHONE)}>
            Versus best
          </Th>
          <Th numeric className={clsx("min-w-20", NOT_ON_A_PHONE)}>
            Calls
          </Th>
          <Th numeric className={WIDE_ONLY}>
            Tokens
          </Th>
          <Th numeric className={NOT_ON_A_PHONE}>
            Cost
          </Th>
        </TableHead>
        {run.epochs.map((epoch, index) => (
          <Fragment key={epoch.epoch}>
            {epoch.search && epoch.search !== run.epochs[index - 1]?.search && (
              <SearchHeading search={epoch.search} />
            )}
            <EpochRows
              run={run}
              epoch={epoch}
              open={opened.includes(String(epoch.epoch))}
              onToggle={() => toggle(String(epoch.epoch))}
            />
          </Fragment>
        ))}
        {run.paired?.folds && <FoldRows run={run} />}
        {run.paired && <VerdictRow run={run} paired={run.paired} />}
      </Table>
    </Card>
  );
}

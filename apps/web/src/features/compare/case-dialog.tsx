import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { Dialog } from "@/components/dialog";
import { Link } from "@/components/link";
import { QueryState } from "@/components/query-state";
import { Checks } from "@/features/datasets/checks";
import { Reply, ReplyBadges } from "@/features/runs/cases/reply";
import { EpisodeBrief, TrialBadge } from "@/features/runs/cases/trials";
import { weakestOf } from "@/features/runs/cases/weakest";
import type { Run, Trial } from "@/features/runs/types";
import { type Outputs, useTRPC } from "@/lib/trpc";

import { NoAnswer } from "./answer-cell";
import { EpisodeLinks } from "./episode-links";
import { RunLabel } from "./series";
import type { Column } from "./types";

type ComparedCase = NonNullable<Outputs["compare"]["answers"]>;

type AnswersProps = ComparedCase["runs"][number] & { run: Run; columns: Column[]; ofBaseline: Trial[] };

function Answers({ run, caseId, trials, columns, ofBaseline }: AnswersProps): ReactNode {
  if (trials.length === 0) return <NoAnswer run={run} caseId={caseId} />;
  return trials.map((trial) => {
    const { callKey, model, note, judgements } = trial;
    const counterpart = weakestOf(ofBaseline.filter((each) => each.model === model)) ?? weakestOf(ofBaseline);
    const links = <EpisodeLinks {...{ columns, run, callKey }} baselineKey={counterpart?.callKey} />;
    if (run.config.harness === "agent") {
      return (
        <div key={callKey} className="space-y-1.5 text-sm">
          <div className="flex flex-wrap items-center gap-x-2 text-text-3">
            <TrialBadge {...trial} /> <ReplyBadges trial={trial} /> {model}
          </div>
          <EpisodeBrief trial={trial} />
          {links}
        </div>
      );
    }
    return (
      <div key={callKey} className="space-y-1.5 text-sm">
        <div className="flex flex-wrap items-center gap-x-2 text-text-3">
          <TrialBadge {...trial} /> <ReplyBadges trial={trial} /> {model}
          <Link href={`/runs/${run.number}?call=${encodeURIComponent(callKey)}`} className="link ml-auto">
            Open call
          </Link>
        </div>
        {trial.answer && (
          <Reply trial={trial} className="block whitespace-pre-wrap rounded-md bg-bg-subtle px-2.5 py-1.5" />
        )}
        {note && <p className="text-text-3">{note}</p>}
        {judgements.map(({ expectation, passed, evidence }) => (
          <p key={expectation} className="text-text-2">
            <strong className="font-medium">{passed ? "Met" : "Not met"}:</strong> {expectation}{" "}
            <span className="block text-text-3">{evidence}</span>
          </p>
        ))}
        {links}
      </div>
    );
  });
}

function CaseView({ found, columns }: { found: ComparedCase; columns: Column[] }): ReactNode {
  const baseline = columns.find(({ claim }) => claim === null)?.run;
  return (
    <div className="wrap-anywhere space-y-3">
      <p className="whitespace-pre-wrap">{found.input}</p>
      <div>
        <Checks checks={found.checks} threshold={found.threshold} shouldTrigger={found.shouldTrigger} />
      </div>
      <div className="grid gap-3 sm:grid-cols-2">
        {columns.map((column) => {
          const own = found.runs.find(({ runNumber }) => runNumber === column.run.number);
          return (
            <div key={column.run.number} className="min-w-0 space-y-2.5 rounded-md border p-3">
              <h3 className="font-medium">
                <RunLabel column={column} />
              </h3>
              {own && (
                <Answers
                  run={column.run}
                  columns={columns}
                  ofBaseline={
                    found.runs.find(({ runNumber }) => runNumber === baseline?.number)?.trials ?? []
                  }
                  {...own}
                />
              )}
            </div>
          );
        })}
      </div>
    </div>
  );
}

type CaseDialogProps = { contentKey: string; columns: Column[]; onClose(): void };

export function CaseDialog({ contentKey, columns, onClose }: CaseDialogProps): ReactNode {
  const runNumbers = columns.map(({ run }) => run.number);
  const query = useQuery(useTRPC().compare.answers.queryOptions({ runNumbers, contentKey }));
  return (
    <Dialog wide title="Every answer to this case" onClose={onClose}>
      <QueryState query={query}>
        {(found) =>
          found ? (
            <CaseView found={found} columns={columns} />
          ) : (
            <p className="text-text-3">
              None of these runs has that case. Close this, and pick one from the list.
            </p>
          )
        }
      </QueryState>
    </Dialog>
  );
}

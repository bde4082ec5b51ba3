import { percent } from "@whetstone/core/wording";
import { Check, CircleDashed, CircleSlash, X } from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";
import { EpisodeLink } from "@/features/episodes/episode-link";
import { visible } from "@/features/episodes/visible";
import { formatCount } from "@/lib/format";
import { setUrlState } from "@/lib/use-url-state";

import type { Run, Trial } from "../types";
import { Decisions } from "./decisions";
import { FailedChecks } from "./failed-checks";
import { Reply, ReplyBadges } from "./reply";

export function TrialBadge({ score, leftOut }: Pick<Trial, "score" | "leftOut">): ReactNode {
  if (score === null)
    return <Badge icon={leftOut ? CircleSlash : CircleDashed}>{leftOut ? "Left out" : "Unjudged"}</Badge>;
  return (
    <Badge tone={score === 1 ? "good" : "bad"} icon={score === 1 ? Check : X}>
      {score === 1 ? "Passed" : "Failed"}
      {score > 0 && score < 1 && `, ${percent(score)}`}
    </Badge>
  );
}

const MOST_CHECKS = 3;

/** An agent's trial in short. The episode's own page has the rest. */
export function EpisodeBrief({ trial }: { trial: Trial }): ReactNode {
  const { brief } = trial;
  return (
    <>
      <FailedChecks trial={trial} most={MOST_CHECKS} />
      {brief && <p className="line-clamp-2 text-text-2">{visible(brief)}</p>}
    </>
  );
}

function Episodes({ run, trials }: { run: Run; trials: Trial[] }): ReactNode {
  const { targets, repeats } = run.config;
  return (
    <ul className="space-y-3">
      {trials.map((trial) => {
        const { callKey, rules, model, repeat, work, judgements } = trial;
        return (
          <li key={callKey} className="wrap-anywhere space-y-1 text-sm">
            <div className="flex min-h-6 flex-wrap items-center gap-x-2 text-text-3">
              <TrialBadge {...trial} />
              <ReplyBadges trial={trial} />
              {targets.length > 1 && <span>{model}</span>}
              {repeats > 1 && <span>Repeat {repeat + 1}</span>}
              {work && <span>{formatCount(work.turns, "turn")}</span>}
              <EpisodeLink runNumber={run.number} callKey={callKey}>
                Open episode
              </EpisodeLink>
            </div>
            <EpisodeBrief trial={trial} />
            {judgements.length > 0 && (
              <details>
                <summary className="min-h-6 text-text-3">The judge's decisions</summary>
                <Decisions runNumber={run.number} callKey={callKey} rules={rules} decisions={judgements} />
              </details>
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** The trials of one version on one case: each answer, with what the grader said. */
export function Trials({ run, trials }: { run: Run; trials: Trial[] }): ReactNode {
  if (run.config.harness === "agent") return <Episodes run={run} trials={trials} />;
  const { targets, repeats } = run.config;
  return (
    <ul className="space-y-3">
      {trials.map((trial) => {
        const { callKey, rules, model, repeat, note, judgeCallKey, judgements } = trial;
        return (
          <li key={callKey} className="wrap-anywhere space-y-1 text-sm">
            <div className="flex flex-wrap items-center gap-x-2 text-text-3">
              <TrialBadge {...trial} />
              <ReplyBadges trial={trial} />
              {targets.length > 1 && <span>{model}</span>}
              {repeats > 1 && <span>Repeat {repeat + 1}</span>}
              <button type="button" className="link" onClick={() => setUrlState({ call: callKey })}>
                Open call
              </button>
              {judgeCallKey !== null && (
                <button type="button" className="link" onClick={() => setUrlState({ call: judgeCallKey })}>
                  Open the judge's call
                </button>
              )}
            </div>
            <Reply trial={trial} className="line-clamp-6 whitespace-pre-wrap" />
            {note && <p className="text-text-3">{note}</p>}
            {judgements.length > 0 && (
              <Decisions runNumber={run.number} callKey={callKey} rules={rules} decisions={judgements} />
            )}
          </li>
        );
      })}
    </ul>
  );
}

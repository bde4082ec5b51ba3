import { clsx } from "clsx";
import { Check, X } from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";
import { Card, CardBody, CardFooter, CardHeader } from "@/components/card";
import { Link } from "@/components/link";
import { Notice } from "@/components/notice";
import { Checks } from "@/features/datasets/checks";
import { DecisionMark } from "@/features/runs/cases/decisions";

import { LongOutput } from "./long-output";
import { CallBox, Command, Output } from "./steps/step-body";
import type { Placed, ShownCheck } from "./types";
import type { Folds } from "./use-folds";
import { visible, visibleOutput } from "./visible";

const MOST_PATHS = 10;
const JUMP =
  "link min-h-6 max-w-full truncate rounded-sm border px-1.5 text-sm hover:bg-accent-bg hover:no-underline";

/** Failed checks come first, and those that do not count come last. */
export const rankOf = ({ passed, unscored }: ShownCheck): number => (unscored ? 2 : Number(passed));

export function CheckIcon({ check: { passed, unscored } }: { check: ShownCheck }): ReactNode {
  const Icon = passed ? Check : X;
  const colour = unscored ? "text-text-3" : passed ? "text-good" : "text-bad";
  return (
    <Icon
      role="img"
      aria-label={passed ? "Passed" : "Failed"}
      className={clsx("mt-0.5 stroke-[2.25]", colour)}
    />
  );
}

function CommandOutput({
  command,
  failed,
}: {
  command: NonNullable<ShownCheck["command"]>;
  failed: boolean;
}): ReactNode {
  const { run, stdout, stderr, exitCode, timedOut } = command;
  return (
    <details>
      <summary className="min-h-6 text-sm text-text-3">
        Its output, {timedOut ? "until it timed out" : `with exit code ${exitCode}`}
      </summary>
      <CallBox failed={failed}>
        <Command text={run} />
        <Output text={[stdout.trimEnd(), stderr].filter(Boolean).join("\n")} failed={failed} />
      </CallBox>
    </details>
  );
}

type ChecksCardProps = Placed & { stepFolds: Folds; fileFolds: Folds };

function CheckItem({
  check,
  id,
  run,
  episode,
  stepFolds,
  fileFolds,
}: ChecksCardProps & { check: ShownCheck; id: string }): ReactNode {
  const { name, evidence, unscored, steps = [], paths = [], command, judgement } = check;
  const { trial, files } = episode;
  const kept = paths.filter((path) => files.some((file) => file.path === path)).slice(0, MOST_PATHS);
  const decision = judgement === undefined ? undefined : trial?.judgements[judgement];
  return (
    <li className="flex gap-2 px-4 py-2.5">
      <CheckIcon check={check} />
      <div className="wrap-anywhere min-w-0 grow space-y-1">
        <p id={id} className={clsx(rankOf(check) === 0 && "font-medium")}>
          {visible(name)} {unscored && <Badge>Not scored</Badge>} {decision && <Badge>Judge</Badge>}
        </p>
        {evidence && <LongOutput text={visibleOutput(evidence)} className="text-sm text-text-2" />}
        {command && <CommandOutput command={command} failed={!check.passed} />}
        <div className="flex flex-wrap gap-1.5 empty:hidden">
          {steps.map((index) => (
            <button
              key={index}
              type="button"
              className={JUMP}
              onClick={() => stepFolds.jumpTo(String(index + 1))}
            >
              Step {index + 1}
            </button>
          ))}
          {kept.map((path) => (
            <button
              key={path}
              type="button"
              className={clsx(JUMP, "font-mono")}
              onClick={() => fileFolds.jumpTo(path)}
            >
              {visible(path)}
            </button>
          ))}
        </div>
        {trial && decision && judgement !== undefined && (
          <DecisionMark
            runNumber={run.number}
            callKey={trial.callKey}
            rules={trial.rules}
            position={judgement}
            mark={decision.mark}
            about={id}
          />
        )}
      </div>
    </li>
  );
}

export function ChecksCard(props: ChecksCardProps): ReactNode {
  const { checks, trial, testCase } = props.episode;
  const scored = checks.filter(({ unscored }) => !unscored);
  const passed = scored.filter((check) => check.passed).length;
  const ranked = checks
    .map((check, index) => ({ check, index }))
    .sort((a, b) => rankOf(a.check) - rankOf(b.check));
  // A refusal scores 0 with no check being run.
  const failedOtherwise = trial !== null && (trial.score ?? 1) < 1 && passed === scored.length;
  const isWeighted = testCase.checks?.some(({ weight = 1 }) => weight !== 1);
  const notes = [
    isWeighted && checks.length > 0 && "Some checks weigh more than others in the score.",
    testCase.threshold !== undefined &&
      checks.length > 0 &&
      `The case passes when its checks score ${testCase.threshold} or more.`,
    scored.length < checks.length &&
      "A check is not scored when the run's own settings decide it, as when one side has no skill to load.",
  ].filter(Boolean);
  return (
    <Card role="region" aria-label="Checks">
      <CardHeader
        title="Checks"
        note={scored.length > 0 && `${passed} of ${scored.length} passed`}
        actions={
          trial?.judgeCallKey && (
            <Link
              href={`/runs/${props.run.number}?${new URLSearchParams({ call: trial.judgeCallKey })}`}
              className="link text-sm"
            >
              Open the judge's call
            </Link>
          )
        }
      />
      {failedOtherwise && (
        <Notice flush tone="warn">
          {visible(trial.note)}
        </Notice>
      )}
      {checks.length > 0 ? (
        <ul className="divide-y">
          {ranked.map(({ check, index }) => (
            <CheckItem key={index} id={`check-${index}`} check={check} {...props} />
          ))}
        </ul>
      ) : (
        <CardBody className="wrap-anywhere space-y-2">
          <Checks checks={testCase.checks} threshold={testCase.threshold} />
        </CardBody>
      )}
      {notes.length > 0 && <CardFooter>{notes.join(" ")}</CardFooter>}
    </Card>
  );
}

import { clsx } from "clsx";
import { ArrowDown, Split } from "lucide-react";
import { memo, type ReactNode, useMemo } from "react";

import { Button } from "@/components/button";
import { Card, CardFooter, CardHeader } from "@/components/card";
import { DiffView } from "@/components/diff-view";

import { EDGE, LAZY_ROWS } from "../disclosure";
import { OpenAll } from "../steps/open-all";
import { StepBody } from "../steps/step-body";
import { StepLine } from "../steps/step-line";
import type { Step, ToolStep } from "../types";
import { type Folds, useFolds } from "../use-folds";
import { visibleOutput } from "../visible";
import { alignSteps, type Likeness, type Numbered, type PairRow, partingOf } from "./align";
import { Sides } from "./sides";

const FEW_ROWS = 30;

const LIKENESSES: Record<Likeness, string> = {
  same: "The same on both sides.",
  words: "The messages differ.",
  result: "The same call gave another result.",
  call: "The calls differ.",
};

const isDeed = ({ likeness }: PairRow): boolean => likeness === "call" || likeness === "result";

function describe({ left, right, likeness }: PairRow): string {
  if (left && right) return LIKENESSES[likeness];
  return `Only ${left ? "A" : "B"} ${likeness === "call" ? "made this call" : "has this message"}.`;
}

/** `Read` numbers its lines, so one added line would make all the later ones differ. */
const resultText = ({ name, result }: ToolStep): string =>
  visibleOutput(name === "Read" ? result.replace(/^ *\d+[\t→]/gm, "") : result);

function ResultDiff({ row: { left, right, likeness } }: { row: PairRow }): ReactNode {
  if (likeness !== "result" || left?.step.kind !== "tool" || right?.step.kind !== "tool") return null;
  return (
    <div className="border-t">
      <p className="px-4 pt-2 font-medium text-sm text-text-3">The result, from A to B</p>
      <DiffView before={resultText(left.step)} after={resultText(right.step)} />
    </div>
  );
}

type RowProps = Pick<Folds, "setOpen"> & {
  id: string;
  name: string;
  row: PairRow;
  open: boolean;
  parts: boolean;
};

const Row = memo(function Row({ id, name, row, open, parts, setOpen }: RowProps): ReactNode {
  const line = (side: Numbered | null): ReactNode => side && <StepLine {...side} open={open} />;
  const body = (side: Numbered | null): ReactNode =>
    side && (
      <div className="min-w-0 grow">
        <StepBody step={side.step} />
      </div>
    );
  return (
    <li className={clsx(isDeed(row) && [EDGE, "before:bg-warn"])}>
      {parts && (
        <p className="flex items-center gap-2 bg-warn-bg px-4 py-1.5 text-sm text-warn">
          <Split className="size-3.5" />
          <span>
            <strong className="font-medium">Here they part.</strong> {describe(row)}
          </span>
        </p>
      )}
      <button
        id={id}
        type="button"
        aria-expanded={open}
        className="relative block w-full scroll-mt-24 text-left -outline-offset-2 hover:bg-bg-muted/60"
        onClick={() => setOpen(name, !open)}
      >
        <Sides inButton left={line(row.left)} right={line(row.right)} className="min-h-9 items-center" />
        <span className="sr-only"> {describe(row)}</span>
        <span aria-hidden className="absolute top-2 left-1.5 font-medium text-warn">
          {isDeed(row) && "≠"}
        </span>
      </button>
      {open && <Sides left={body(row.left)} right={body(row.right)} className="pt-0.5 pb-3" />}
      {open && <ResultDiff row={row} />}
    </li>
  );
});

export function StepsCard({ left, right }: Record<"left" | "right", Step[]>): ReactNode {
  const folds = useFolds("step");
  const rows = useMemo(() => alignSteps(left, right), [left, right]);
  const parting = partingOf(rows);
  const differing = rows.flatMap((row, index) => (isDeed(row) || index === parting ? index + 1 : []));
  const next = differing.find((number) => number > Number(folds.marked)) ?? differing[0];
  return (
    <Card role="region" aria-label="Timelines">
      <div className="sticky top-0 z-10 bg-bg">
        <CardHeader
          title="Timelines"
          note={parting < 0 && "The two took the same steps"}
          actions={
            <>
              {next !== undefined && (
                <Button size="sm" icon={ArrowDown} onClick={() => folds.jumpTo(String(next))}>
                  Next difference
                </Button>
              )}
              <OpenAll folds={folds} usually={false} />
            </>
          }
        />
      </div>
      <ol className={clsx("divide-y", rows.length > FEW_ROWS && LAZY_ROWS)}>
        {rows.map((row, index) => {
          const name = String(index + 1);
          const open = folds.isOpen(
            name,
            index === parting || (index === rows.length - 1 && row.likeness === "words"),
          );
          return (
            <Row
              key={name}
              id={folds.idOf(name)}
              parts={index === parting}
              setOpen={folds.setOpen}
              {...{ name, row, open }}
            />
          );
        })}
      </ol>
      {rows.some(isDeed) && (
        <CardFooter>≠ marks a call or a result that differs. Choose a row to open it.</CardFooter>
      )}
    </Card>
  );
}

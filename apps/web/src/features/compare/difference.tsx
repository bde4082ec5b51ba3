import type { Interval } from "@whetstone/core";
import { counted, percent, signedPoints } from "@whetstone/core/wording";
import { RotateCcw, Unlink } from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";
import { ButtonLink } from "@/components/button";
import { Link } from "@/components/link";
import { GainPlot } from "@/features/runs/overview/interval-plot";
import { VerdictBadge } from "@/features/runs/run-badge";
import { formatNumber } from "@/lib/format";
import { useCan } from "@/lib/viewer";

import { jumpToCases } from "./cases-card";
import { MeasureBoth } from "./measure-both";
import { wantsMeasuring } from "./pairs";
import type { Claim, Filter, Pair } from "./types";
import { earlierOf, explainClaim } from "./wording";

export function Range({ low, high }: Interval): ReactNode {
  return (
    <span className="whitespace-nowrap text-sm text-text-3 tabular-nums">
      {signedPoints(low)} to {signedPoints(high)}
    </span>
  );
}

function Count({ count, show, children }: { count: number; show: Filter; children: string }): ReactNode {
  const text = `${formatNumber(count)} ${children}`;
  if (count === 0) return text;
  return (
    <button type="button" className="link" onClick={() => jumpToCases(show)}>
      {text}
    </button>
  );
}

function Tally({ tally, noun }: { tally: Claim["used"]; noun: [string, string] }): ReactNode {
  const { cases, before, after, better, worse, unjudged } = tally;
  if (cases + unjudged === 0) return null;
  return (
    <p>
      {before !== null && after !== null && `${percent(before)} to ${percent(after)} on `}
      {counted(cases, ...noun)}:{" "}
      <span className="inline-block">
        <Count count={better} show="gains">
          better
        </Count>
        ,{" "}
        <Count count={worse} show="regressions">
          worse
        </Count>
      </span>
      {unjudged > 0 && (
        <>
          , and{" "}
          <Count count={unjudged} show="unjudged">
            more unjudged
          </Count>
        </>
      )}
    </p>
  );
}

type DifferenceProps = Pair & {
  /** The range that the plot must cover, so that every column has the same scale. */
  span: Interval;
  /** True when "Measure both" is the page's main action. */
  primary: boolean;
};

export function Difference({ span, primary, ...pair }: DifferenceProps): ReactNode {
  const { gain, verdict, unseen, used, measuredIn, obstacles, sameDocuments } = pair.claim;
  const earlier = earlierOf(pair);
  const canRun = useCan("runs:write");
  return (
    <div className="space-y-1.5 pb-1">
      <div className="flex flex-wrap items-center justify-between gap-x-2 gap-y-1">
        {gain && (
          <span>
            <span className="mr-1 font-semibold text-lg tabular-nums">{signedPoints(gain.mean)}</span>{" "}
            <Range {...gain} />
          </span>
        )}
        {verdict ? <VerdictBadge verdict={verdict} /> : <Badge icon={Unlink}>Not comparable</Badge>}
      </div>
      {gain && <GainPlot {...gain} span={span} bare />}
      <div className="space-y-1.5 text-sm text-text-2">
        {explainClaim(pair).map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
        <Tally tally={unseen} noun={["unseen case", "unseen cases"]} />
        <div className="text-text-3 empty:hidden">
          <Tally tally={used} noun={["case used in training", "cases used in training"]} />
        </div>
        {measuredIn !== null && (
          <p>
            <Link href={`/runs/${measuredIn}`} className="link">
              Run {measuredIn} measures the two texts against each other
            </Link>
          </p>
        )}
      </div>
      {wantsMeasuring(pair) && <MeasureBoth {...pair} primary={primary} />}
      {obstacles.includes("rules") && sameDocuments && earlier.status === "done" && canRun && (
        <ButtonLink size="sm" icon={RotateCcw} href={`/runs/new?from=${earlier.number}`}>
          Run {earlier.number} again
        </ButtonLink>
      )}
    </div>
  );
}

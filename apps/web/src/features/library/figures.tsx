import { counted, percent, signedPoints } from "@whetstone/core/wording";
import { ArrowDown, ArrowUp, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

import { Link } from "@/components/link";
import { Td } from "@/components/table";
import { formatNumber } from "@/lib/format";

import type { Line } from "./types";
import { CAVEATS, type Caveat } from "./words";

export function Warning({ children }: { children: ReactNode }): ReactNode {
  return (
    <span className="block text-sm text-warn">
      <TriangleAlert className="mr-1 inline size-3 align-[-1px]" />
      {children}
    </span>
  );
}

type FigureProps = {
  source: { runNumber: number; caveats: Caveat[] };
  notes: (string | false | undefined)[];
  children: ReactNode;
};

/** A figure that links to its run, with all that a reader must know of it below. */
function Figure({ source: { runNumber, caveats }, notes, children }: FigureProps): ReactNode {
  return (
    <>
      <Link
        href={`/runs/${runNumber}`}
        title={`Run ${runNumber}`}
        className="rounded-xs font-medium underline decoration-border-strong underline-offset-3 hover:text-accent"
      >
        {children}
        <span className="sr-only"> in run {runNumber}</span>
      </Link>{" "}
      {notes.map(
        (note) =>
          note && (
            <span key={note} className="block text-sm text-text-3">
              {note}{" "}
            </span>
          ),
      )}
      {caveats.map((caveat) => (
        <Warning key={caveat}>{CAVEATS[caveat]} </Warning>
      ))}
    </>
  );
}

export const MISSING = (
  <span className="text-text-3">
    <span aria-hidden>–</span>
    <span className="sr-only">Not measured</span>
  </span>
);

/** Says which of a skill's suites a figure stands for, when it has several. */
function describeSuites(counting: number, suites: number): string | false {
  if (suites < 2) return false;
  if (counting === suites) return `lowest of ${suites} suites`;
  return `${counting > 1 ? "lowest of " : ""}${counting} of ${suites} suites`;
}

function Gain({ gain, note }: { gain: NonNullable<Line["gain"]>; note: string | false }): ReactNode {
  const { finding } = gain;
  const range = finding
    ? `${signedPoints(finding.gain.low)} to ${signedPoints(finding.gain.high)}`
    : !gain.caveats.includes("optimistic") && "too few cases to tell";
  const isDoubted = finding?.verdict === "inconclusive" && finding.gain.low > 0;
  const icon = "mr-0.5 inline size-3.5 align-[-2px]";
  return (
    <>
      {finding?.verdict === "improved" && (
        <ArrowUp role="img" aria-label="Better than no skill" className={`${icon} text-good`} />
      )}
      {finding?.verdict === "worse" && (
        <ArrowDown role="img" aria-label="Worse than no skill" className={`${icon} text-bad`} />
      )}
      <Figure source={gain} notes={[range, isDoubted && "too many answers missing", note]}>
        {signedPoints(gain.mean)}
      </Figure>
    </>
  );
}

type CellsProps = {
  figures: Pick<Line, "score" | "gain" | "triggers"> & Partial<Line>;
  /** How many task suites the figures could come from. */
  suites?: number;
};

/** The cells of the score, the gain, the recall and the false triggers on one model. */
export function FigureCells({ figures, suites = 1 }: CellsProps): ReactNode {
  const { score, gain, triggers, scored = 1, compared = 1 } = figures;
  const [one, many] = triggers?.unit === "try" ? ["try", "tries"] : ["query", "queries"];
  return (
    <>
      <Td numeric>
        {score ? (
          <Figure
            source={score}
            notes={[
              `${formatNumber(score.low * 100, 1)} to ${percent(score.high)}`,
              score.unjudged > 0 && `${counted(score.unjudged, "trial")} unjudged`,
              describeSuites(scored, suites),
            ]}
          >
            {percent(score.mean)}
          </Figure>
        ) : (
          MISSING
        )}
      </Td>
      <Td numeric>{gain ? <Gain gain={gain} note={describeSuites(compared, suites)} /> : MISSING}</Td>
      <Td numeric>
        {triggers?.recall ? (
          <Figure
            source={triggers}
            notes={[`${formatNumber(triggers.recall.hits)} of ${counted(triggers.recall.of, one, many)}`]}
          >
            {percent(triggers.recall.hits / triggers.recall.of)}
          </Figure>
        ) : (
          MISSING
        )}
      </Td>
      <Td numeric>
        {!triggers && MISSING}
        {triggers?.recall && formatNumber(triggers.falseTriggers)}
        {triggers && !triggers.recall && (
          <Figure source={triggers} notes={[]}>
            {formatNumber(triggers.falseTriggers)}
          </Figure>
        )}
      </Td>
    </>
  );
}

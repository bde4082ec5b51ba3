import { percent } from "@whetstone/core/wording";
import { clsx } from "clsx";
import { Check, CircleDashed, X } from "lucide-react";
import type { ReactNode } from "react";

import { Link } from "@/components/link";
import { episodeAddress } from "@/features/episodes/address";
import { setUrlState } from "@/lib/use-url-state";

import type { Grid } from "../types";

type Rounds = Grid["items"][number]["after"];

type TryMarksProps = Rounds & {
  /** The case and the version, for a screen reader. */
  subject: string;
  run: Grid["runs"]["after"];
  /** The page is that run's own, so an answer opens in place. */
  inPlace: boolean;
};

function lookOf(score: number | null): { word: string; icon: typeof Check; tone: string } {
  if (score === null) return { word: "Unjudged", icon: CircleDashed, tone: "bg-bg-muted text-text-2" };
  if (score === 1) return { word: "Passed", icon: Check, tone: "bg-good-bg text-good" };
  return { word: score > 0 ? `Failed, ${percent(score)}` : "Failed", icon: X, tone: "bg-bad-bg text-bad" };
}

/** One version's tries of a case, with a line for each round. A mark opens its answer or its episode. */
export function TryMarks({ first, second, subject, run, inPlace }: TryMarksProps): ReactNode {
  if (first.length === 0) return <span className="text-sm text-text-3">Not tried</span>;
  const round = (tries: Rounds["first"], name: string): ReactNode => (
    <div className="flex flex-wrap gap-0.5 empty:hidden">
      {tries.map(({ callKey, model, score }, index) => {
        const { word, icon: Icon, tone } = lookOf(score);
        const label = `${word}: ${subject}, ${name} ${index + 1}, ${model}`;
        const mark = {
          "aria-label": label,
          title: label,
          className: clsx("grid size-6 place-items-center rounded-sm hover:ring-1 hover:ring-current", tone),
          children: <Icon className="size-3.5" />,
        };
        if (inPlace && !run.hasAgent)
          return (
            <button key={callKey} type="button" onClick={() => setUrlState({ call: callKey })} {...mark} />
          );
        const href = run.hasAgent
          ? episodeAddress({ runNumber: run.number, callKey })
          : `/runs/${run.number}?${new URLSearchParams({ call: callKey })}`;
        return <Link key={callKey} href={href} {...mark} />;
      })}
    </div>
  );
  return (
    <div className="space-y-1">
      {round(first, "try")}
      {round(second, "second round, try")}
    </div>
  );
}

"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { clsx } from "clsx";
import { Check, ThumbsDown, ThumbsUp, X } from "lucide-react";
import { type ReactNode, useId } from "react";
import { Badge } from "@/components/badge";
import { Failure } from "@/components/failure";
import { visible } from "@/features/episodes/visible";
import { useTRPC } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

import type { Trial } from "../types";

type Decision = Trial["judgements"][number];
type Place = { runNumber: number; callKey: string; rules: number; position: number };

/** `about` is the id of the element that has the expectation. */
type MarkProps = Place & Pick<Decision, "mark"> & { about: string };

const CHOICES = [
  { right: true, label: "Right", icon: ThumbsUp },
  { right: false, label: "Wrong", icon: ThumbsDown },
];

/** Pressing the chosen button again removes the mark. */
function MarkButtons({ mark, about, ...place }: MarkProps): ReactNode {
  const { runs, episodes } = useTRPC();
  const client = useQueryClient();
  const { mutate, error, isPending, variables } = useMutation({
    ...runs.mark.mutationOptions({
      onSettled: () =>
        Promise.all(
          [runs.cases, runs.get, episodes.get].map(({ pathFilter }) =>
            client.invalidateQueries(pathFilter()),
          ),
        ),
    }),
    // Quick presses are saved in the order that they were made.
    scope: { id: `${place.callKey} ${place.position} ${place.rules}` },
  });
  const shown = isPending ? variables.right : (mark?.right ?? null);

  return (
    <>
      <span>The judge is</span>
      {CHOICES.map(({ right, label, icon: Icon }) => (
        <button
          key={label}
          type="button"
          aria-pressed={shown === right}
          aria-describedby={about}
          className={clsx(
            "inline-flex h-6 items-center gap-1 rounded-sm border px-1.5 font-medium",
            shown === right ? "border-accent bg-accent-bg text-accent" : "text-text-2 hover:bg-bg-muted",
          )}
          // Ignore the second click of a double click, which would remove the mark.
          onClick={({ detail }) => detail > 1 || mutate({ ...place, right: shown === right ? null : right })}
        >
          <Icon className={clsx("size-3", shown === right && "fill-current")} /> {label}
        </button>
      ))}
      <Failure error={error} title="Not marked." className="w-full" />
    </>
  );
}

/** Whether a person marked a decision right or wrong, and the buttons to do so. */
export function DecisionMark(props: MarkProps): ReactNode {
  const { mark } = props;
  return (
    <div className="flex flex-wrap items-center gap-1.5 text-sm text-text-3 empty:hidden">
      {useCan("runs:write") && <MarkButtons {...props} />}
      {mark && (
        <span>
          Marked {mark.right ? "right" : "wrong"} by {mark.by}
        </span>
      )}
    </div>
  );
}

function DecisionItem({ decision, ...place }: Place & { decision: Decision }): ReactNode {
  const { expectation, passed, evidence, mark } = decision;
  const id = useId();
  return (
    <li className="space-y-1 px-2.5 py-2">
      <p id={id}>
        <Badge tone={passed ? "good" : "bad"} icon={passed ? Check : X}>
          {passed ? "Met" : "Not met"}
        </Badge>{" "}
        {expectation}
      </p>
      <p className="text-text-3">{visible(evidence) || "The judge gave no evidence."}</p>
      <DecisionMark {...place} mark={mark} about={id} />
    </li>
  );
}

/** The judge's decision on each expectation, with its evidence and whether a person marked it right or wrong. */
export function Decisions({
  decisions,
  ...trial
}: Omit<Place, "position"> & { decisions: Decision[] }): ReactNode {
  return (
    <ul aria-label="The judge's decisions" className="mt-2 divide-y rounded-md border">
      {decisions.map((decision, position) => (
        <DecisionItem key={decision.expectation} {...trial} position={position} decision={decision} />
      ))}
    </ul>
  );
}

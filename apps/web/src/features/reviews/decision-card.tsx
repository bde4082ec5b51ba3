"use client";

import { useMutation } from "@tanstack/react-query";
import { counted } from "@whetstone/core/wording";
import { Check } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Button } from "@/components/button";
import { Card, CardBody, CardFooter, CardHeader } from "@/components/card";
import { Checkbox } from "@/components/checkbox";
import { Textarea } from "@/components/field";
import { Notice } from "@/components/notice";
import { useTRPC } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

import { Failure } from "./failure";
import type { CheckName, Checks, Review } from "./types";
import { useRefresh } from "./use-reviews";

/** What the approver agrees to, for each check that warns. */
function ticksOf(checks: Checks): [CheckName, string][] {
  const { verdict, regressions, removedRules, copiedText } = checks;
  const labels: [CheckName, string][] = [
    [
      "verdict",
      verdict.verdict === "improved"
        ? "I have read what the verdict does not cover"
        : `I accept that the verdict is ${verdict.verdict}`,
    ],
    ["regressions", `I have read the ${counted(regressions.found?.broken ?? 0, "broken case")}`],
    ["protection", "I agree to lift the protection"],
    ["removedRules", `I have read the ${counted(removedRules.count, "removed rule")}`],
    ["copiedText", `I have read the text copied from ${counted(copiedText.count, "case")}`],
  ];
  return labels.filter(([name]) => checks[name].state === "warning");
}

function obstacleOf({ me, checks, state, approvals }: Review): string | null {
  if (!me.mayApprove) return "You cannot approve your own request. Another reviewer must.";
  if (checks.verdict.state === "blocked") return "The text is unchanged, so there is nothing to approve.";
  if (state === "stale") return "A stale review cannot be approved.";
  if (checks.base.state === "blocked") return `Measure it against v${checks.base.base} first.`;
  if (checks.protection.state === "blocked")
    return "It cannot be approved while it touches a protected section.";
  if (me.hasApproved && approvals.given.length < approvals.needed) return "You have approved this text.";
  return null;
}

function outcomeOf({ approvals: { given, needed }, me, base, version }: Review): string {
  const count = `It has ${given.length} of the ${needed} approvals that it needs.`;
  if (!me.mayApprove || given.length + (me.hasApproved ? 0 : 1) < needed) {
    return needed > 1 ? count : "It goes live when a reviewer approves it.";
  }
  const what = version && version.id !== base.id ? `v${version.number}` : "this text";
  const own = me.asked ? " The record will say that it was self-approved." : "";
  return `Approving makes ${what} the live version. You can restore v${base.number} from the skill's history.${own}`;
}

type DecisionCardProps = { review: Review; changedMeanwhile: boolean; onRead(): void };

export function DecisionCard({ review, changedMeanwhile, onRead }: DecisionCardProps): ReactNode {
  const { reviews } = useTRPC();
  const { number: reviewNumber, revision, stamp } = review;
  const [note, setNote] = useState("");
  // A tick is for what was on show when it was made.
  const [ticked, setTicked] = useState({ stamp, names: [] as CheckName[] });
  const acknowledged = ticked.stamp === stamp ? ticked.names : [];
  const options = { ...useRefresh(), onSuccess: () => setNote("") };
  const approve = useMutation(reviews.approve.mutationOptions(options));
  const requestChanges = useMutation(reviews.requestChanges.mutationOptions(options));
  const reject = useMutation(reviews.reject.mutationOptions(options));
  const [latest] = [approve, requestChanges, reject].sort((a, b) => b.submittedAt - a.submittedAt);

  if (!useCan("reviews:decide")) {
    return <Notice>{outcomeOf(review)} Deciding takes the reviewer role.</Notice>;
  }
  const obstacle = obstacleOf(review);
  const ticks = ticksOf(review.checks);
  const toggle = (name: CheckName, on: boolean): void =>
    setTicked({
      stamp,
      names: on ? [...acknowledged, name] : acknowledged.filter((other) => other !== name),
    });
  return (
    <Card role="region" aria-label="Your review">
      <CardHeader title="Your review" />
      <CardBody className="space-y-3">
        <Textarea
          aria-label="Note"
          placeholder="Leave a note"
          value={note}
          onChange={({ target }) => setNote(target.value)}
        />
        {obstacle && <p className="text-text-2">{obstacle}</p>}
        {!obstacle && changedMeanwhile && (
          <Notice tone="warn">
            Someone changed the text while this page was open.{" "}
            <button type="button" className="link underline" onClick={onRead}>
              I have read it again
            </button>
          </Notice>
        )}
        {!obstacle &&
          ticks.map(([name, label]) => (
            <Checkbox
              key={name}
              label={label}
              checked={acknowledged.includes(name)}
              onChange={({ target }) => toggle(name, target.checked)}
            />
          ))}
        <Failure error={latest?.error} />
        <div className="grid grid-cols-2 gap-2">
          <Button
            busy={requestChanges.isPending}
            onClick={() => requestChanges.mutate({ reviewNumber, revision, note })}
          >
            Request changes
          </Button>
          <Button
            variant="danger"
            busy={reject.isPending}
            onClick={() => reject.mutate({ reviewNumber, revision, note })}
          >
            Reject
          </Button>
          <Button
            variant="primary"
            icon={Check}
            className="col-span-2"
            disabled={
              obstacle !== null || changedMeanwhile || ticks.some(([name]) => !acknowledged.includes(name))
            }
            busy={approve.isPending}
            onClick={() => approve.mutate({ reviewNumber, stamp, note, acknowledged })}
          >
            Approve
          </Button>
        </div>
      </CardBody>
      <CardFooter>{outcomeOf(review)}</CardFooter>
    </Card>
  );
}

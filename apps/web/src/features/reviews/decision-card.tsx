"use client";

import { useIsMutating, useMutation } from "@tanstack/react-query";
import { isClaimMet } from "@whetstone/core/result";
import { counted } from "@whetstone/core/wording";
import { Check } from "lucide-react";
import { type ReactNode, useState } from "react";

import { Button } from "@/components/button";
import { Card, CardBody, CardFooter, CardHeader } from "@/components/card";
import { Checkbox } from "@/components/checkbox";
import { Failure } from "@/components/failure";
import { Textarea } from "@/components/field";
import { Notice } from "@/components/notice";
import { useTRPC } from "@/lib/trpc";
import { useCan } from "@/lib/viewer";

import { useUnfolded } from "./changes/use-unfolded";
import { showTop, withoutSent } from "./revising";
import type { CheckName, Review, ReviewEdit } from "./types";
import { BOXES, useBox } from "./unsaved";
import { useRefresh } from "./use-reviews";
import { WholeTextButton } from "./whole-text-dialog";
import { describeEnding, obstacleOf } from "./wording";

type TickName = CheckName | "scripts" | "folded" | "requests";

/**
 * The boxes that an approver must tick: one for each warning, and one each for changed scripts, for hidden edits and
 * for others' requests for changes.
 */
function ticksOf({ checks, edits, requests }: Review, hidden: ReviewEdit[]): [TickName, string][] {
  const { verdict, theseCases, regressions, removedRules, copiedText } = checks;
  const labels: [CheckName, string][] = [
    [
      "verdict",
      isClaimMet(verdict.verdict)
        ? "I have read what the verdict does not cover"
        : `I accept that the verdict is ${verdict.verdict}`,
    ],
    [
      "theseCases",
      theseCases?.answer === "worse"
        ? "I accept that it does worse on these cases"
        : `I accept that it breaks ${counted(theseCases?.broken ?? 0, "case")} beyond what luck explains`,
    ],
    ["regressions", `I have read the ${counted(regressions.found?.broken ?? 0, "broken case")}`],
    ["protection", "I agree to lift the protection"],
    [
      "removedRules",
      `I have read the ${removedRules.sections ? counted(removedRules.sections.length, "removed section") : counted(removedRules.count, "removed rule")}`,
    ],
    ["copiedText", `I have read the text copied from ${counted(copiedText.count, "case")}`],
  ];
  const ticks: [TickName, string][] = labels.filter(([name]) => checks[name]?.state === "warning");
  const scripts = [...new Set(edits.flatMap(({ script, ticked, path }) => (script && ticked ? path : [])))];
  if (scripts.length > 0)
    ticks.push(["scripts", `I have read the changes to ${counted(scripts.length, "script")}`]);
  const unseen = new Set([...hidden, ...edits.filter(({ clipped }) => clipped)]).size;
  const how = unseen > hidden.length ? "not shown in full" : "still folded";
  if (unseen > 0)
    ticks.push(["folded", `I also approve the ${counted(unseen, "edit that is", "edits that are")} ${how}`]);
  const others = requests.filter(({ mine }) => !mine).map(({ userName }) => userName);
  if (others.length > 0)
    ticks.push(["requests", `I approve although ${others.join(" and ")} requested changes`]);
  return ticks;
}

type DecisionCardProps = { review: Review; changedMeanwhile: boolean; onRead(): void };

export function DecisionCard({ review, changedMeanwhile, onRead }: DecisionCardProps): ReactNode {
  const { reviews } = useTRPC();
  const { number: reviewNumber, revision, stamp } = review;
  const [note, setNote] = useBox(review, BOXES.note, "");
  // Ticks are stored with the review's stamp, so they are cleared when the text or its evidence changes.
  const [ticked, setTicked] = useState({ stamp, names: [] as TickName[] });
  const acknowledged = ticked.stamp === stamp ? ticked.names : [];
  const { hidden } = useUnfolded(review);
  function onSuccess(_: unknown, sent: { note?: string | undefined }): void {
    setNote((now) => withoutSent(now, sent.note ?? ""));
    showTop();
  }
  const options = { ...useRefresh(), onSuccess };
  const approve = useMutation(reviews.approve.mutationOptions(options));
  const requestChanges = useMutation(reviews.requestChanges.mutationOptions(options));
  const reject = useMutation(reviews.reject.mutationOptions(options));
  // While a change is on its way, the page may show a text that the server does not have yet.
  const changing = useIsMutating({ mutationKey: reviews.pathKey() }) > 0 && !approve.isPending;
  const [latest] = [approve, requestChanges, reject].sort((a, b) => b.submittedAt - a.submittedAt);

  const outcome = describeEnding(review);
  if (!useCan("reviews:decide")) {
    return (
      <>
        <Notice>{outcome} You need the reviewer role to approve or reject it.</Notice>
        {!review.merge && <WholeTextButton review={review} />}
      </>
    );
  }
  const obstacle = obstacleOf(review);
  const ticks = ticksOf(review, hidden);
  // The server asks for the "folded" tick because it cannot know that the user unfolded every edit, so send it for
  // them.
  const unfolded = ticks.some(([name]) => name === "folded") ? [] : (["folded"] as const);
  const toggle = (name: TickName, on: boolean): void =>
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
          {!review.merge && <WholeTextButton review={review} className="col-span-2" />}
          <Button
            variant="primary"
            icon={Check}
            className="col-span-2"
            disabled={
              obstacle !== null ||
              changing ||
              changedMeanwhile ||
              ticks.some(([name]) => !acknowledged.includes(name))
            }
            busy={approve.isPending}
            onClick={() =>
              approve.mutate({ reviewNumber, stamp, note, acknowledged: [...acknowledged, ...unfolded] })
            }
          >
            Approve
          </Button>
        </div>
      </CardBody>
      {outcome && <CardFooter>{outcome}</CardFooter>}
    </Card>
  );
}

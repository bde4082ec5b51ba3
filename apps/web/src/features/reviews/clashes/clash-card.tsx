"use client";

import { useMutation } from "@tanstack/react-query";
import { Check, Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { Card, CardBody } from "@/components/card";
import { Failure } from "@/components/failure";
import { Field, Textarea } from "@/components/field";
import { useTRPC } from "@/lib/trpc";
import { type RevisingProps, showTop, useRevising } from "../revising";
import { fileName, type Merge } from "../types";
import { BOXES, useBox } from "../unsaved";

type Clash = Merge["clashes"][number];
type Choice = NonNullable<Clash["choice"]>;

const TEXT = "wrap-anywhere block whitespace-break-spaces text-sm/5";

/** One side's lines, between the lines that both sides agree on. */
function Passage({ clash: { above, below }, text }: { clash: Clash; text: string }): ReactNode {
  return (
    <div>
      <code className={`${TEXT} px-2 text-text-3`}>{above}</code>
      {text === "" ? (
        <p className="rounded-sm bg-bg-muted px-2 text-sm/5 text-text-2">These lines are removed.</p>
      ) : (
        <code className={`${TEXT} rounded-sm bg-warn-bg px-2`}>{text}</code>
      )}
      <code className={`${TEXT} px-2 text-text-3`}>{below}</code>
    </div>
  );
}

type SideProps = { clash: Clash; side: "mine" | "theirs"; title: string; children: ReactNode };

function Side({ clash, side, title, children }: SideProps): ReactNode {
  const { text, clipped, about } = clash[side];
  return (
    <fieldset aria-label={title} className="flex min-w-0 flex-col items-start gap-2 p-4">
      <h3 className="font-medium text-sm text-text-2">{title}</h3>
      <div className="w-full grow space-y-2">
        {about && <p className="text-sm text-text-2">{about}</p>}
        {(text !== "" || !about) && <Passage clash={clash} text={text} />}
        {clipped && <p className="text-sm text-text-2">It is too long to show in full. This is its start.</p>}
      </div>
      {children}
    </fieldset>
  );
}

export function ClashCard({
  merge,
  clash,
  ...props
}: RevisingProps & { merge: Merge; clash: Clash }): ReactNode {
  const { number, key, path, line, was, mine, theirs, choice, writable } = clash;
  const { seen, options } = useRevising(props);
  const [typed, setTyped] = useBox(props.review, BOXES.clash(key), null);
  const settle = useMutation(
    useTRPC().reviews.settle.mutationOptions({
      ...options,
      onSuccess(saved) {
        setTyped(null);
        options.onSuccess(saved);
      },
    }),
  );
  const { mayChange } = props.review.me;
  const other = `v${merge.version.number}`;

  async function choose(chosen: Choice): Promise<void> {
    if (settle.isPending) return;
    // Settling the last clash unmounts this card, so await the result here: a mutation callback would not run.
    const saved = await settle.mutateAsync({ ...seen, clash: key, choice: chosen }).catch(() => null);
    if (saved?.clashes === 0) showTop();
  }
  const take = (side: "mine" | "theirs", label: string): ReactNode =>
    mayChange && (
      <Button
        size="sm"
        icon={choice?.take === side ? Check : undefined}
        aria-pressed={choice?.take === side}
        busy={settle.isPending && settle.variables.choice.take === side}
        onClick={() => choose({ take: side })}
      >
        {label}
      </Button>
    );
  const written = choice?.take === "text" ? choice.text : null;
  const both =
    mine.text === "" || mine.text.endsWith("\n") ? mine.text + theirs.text : `${mine.text}\n${theirs.text}`;
  return (
    <Card role="region" aria-label={`Clash ${number}`}>
      <div className="flex min-h-10 flex-wrap items-center gap-x-2 bg-bg-subtle px-4 py-1">
        <h2 className="font-medium">Clash {number}</h2>
        {choice ? (
          <Badge tone="good" icon={Check}>
            Settled
          </Badge>
        ) : (
          <Badge>Not settled</Badge>
        )}
        <span className="wrap-anywhere ml-auto text-sm text-text-3">
          {fileName(path)}
          {line !== null && `, line ${line}`}
        </span>
      </div>
      {was.trim() !== "" && line !== null && (
        <div className="space-y-1 px-4 py-3">
          <h3 className="font-medium text-sm text-text-2">Before either change</h3>
          <code className={`${TEXT} px-2 text-text-2`}>{was}</code>
        </div>
      )}
      <div className="grid max-sm:divide-y sm:grid-cols-2 sm:divide-x">
        <Side clash={clash} side="mine" title="In this review">
          {take("mine", "Use the review's side")}
        </Side>
        <Side clash={clash} side="theirs" title={`In ${merge.kind === "live" ? "live" : "the new"} ${other}`}>
          {take("theirs", `Use ${other}'s side`)}
        </Side>
      </div>
      <Failure flush error={settle.error} />
      {written !== null && typed === null && (
        <div className="space-y-1 px-4 py-3">
          <h3 className="font-medium text-sm text-text-2">Settled with this text</h3>
          <Passage clash={clash} text={written} />
        </div>
      )}
      {mayChange && writable && (
        <CardBody className="space-y-2 bg-bg-subtle py-3">
          {typed === null ? (
            <Button size="sm" icon={Pencil} onClick={() => setTyped(written ?? both)}>
              Write the text
            </Button>
          ) : (
            <>
              <Field
                label={`Text for clash ${number}`}
                hint="The box starts with the lines of both sides. What you write replaces them."
              >
                <Textarea
                  autoFocus
                  className="field-sizing-content max-h-[60vh] min-h-16 font-mono text-sm"
                  value={typed}
                  onChange={({ target }) => setTyped(target.value)}
                />
              </Field>
              <div className="flex justify-end gap-2">
                <Button size="sm" onClick={() => setTyped(null)}>
                  Cancel
                </Button>
                <Button
                  size="sm"
                  busy={settle.isPending}
                  onClick={() => choose({ take: "text", text: typed })}
                >
                  Use this text
                </Button>
              </div>
            </>
          )}
        </CardBody>
      )}
    </Card>
  );
}

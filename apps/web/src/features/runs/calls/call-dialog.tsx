"use client";

import { useQuery } from "@tanstack/react-query";
import { dollars } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { Dialog } from "@/components/dialog";
import { Notice } from "@/components/notice";
import { QueryState } from "@/components/query-state";
import { EpisodeLink } from "@/features/episodes/episode-link";
import { nameTool } from "@/features/episodes/steps/step-line";
import { visible } from "@/features/episodes/visible";
import { formatDuration } from "@/lib/format";
import { type Outputs, useTRPC } from "@/lib/trpc";
import { useUrlState } from "@/lib/use-url-state";

import { whileActive } from "../run/use-run";
import type { Run } from "../types";
import { CallBadge, describeLoaded, describeTokens, nameCall, nameStep } from "./call-facts";

type Call = NonNullable<Outputs["runs"]["callDetail"]>;

function Text({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <div>
      <h3 className="wrap-anywhere mb-1 font-medium text-sm text-text-2">{label}</h3>
      <pre
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
        tabIndex={0}
        className="wrap-anywhere max-h-80 overflow-y-auto whitespace-pre-wrap rounded-md border bg-bg-subtle px-3 py-2 text-sm/5"
      >
        {visible(text) || <span className="font-sans text-text-3">Empty</span>}
      </pre>
    </div>
  );
}

function CallView({ run, call }: { run: Run; call: Call }): ReactNode {
  const { prompt, answer, error, durationMs } = call;
  const tokens = describeTokens(call);
  const facts = [
    run.method !== null && nameStep(call),
    call.model,
    tokens && `tokens: ${tokens}`,
    call.status === "answered" && `cost: ${dollars(call.costUsd)}`,
    durationMs !== null && formatDuration(durationMs),
  ];
  return (
    <div className="space-y-4">
      <p className="wrap-anywhere -mt-2 text-text-3">
        <CallBadge call={call} /> <span className="ml-1">{facts.filter(Boolean).join(" · ")}</span>
      </p>
      {prompt ? (
        <>
          <Text label="System prompt" text={prompt.system} />
          {prompt.messages.map(({ role, content }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: the messages of a prompt never move.
            <Text key={index} label={role === "user" ? "User message" : "Earlier reply"} text={content} />
          ))}
        </>
      ) : call.episodeKey !== null ? (
        <Notice>
          {call.part === "turn"
            ? "This is one turn of an agent. Its prompt was the episode so far."
            : "This is an agent's whole episode."}{" "}
          <EpisodeLink runNumber={run.number} callKey={call.episodeKey} className="underline">
            Open episode
          </EpisodeLink>
        </Notice>
      ) : (
        <Notice>
          This call tried a change that is still being tested. Its prompt is shown once the change is kept or
          rejected.
        </Notice>
      )}
      {call.loaded && <Text label="Skill tool" text={describeLoaded(call.loaded)} />}
      {answer !== null && (answer !== "" || !call.toolCalls?.length) && <Text label="Reply" text={answer} />}
      {call.toolCalls?.map(({ name, input }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the tool calls of a turn never move.
        <Text key={index} label={`Tool call: ${nameTool(name)}`} text={input} />
      ))}
      {call.truncated && <Notice tone="warn">The model stopped at its token limit.</Notice>}
      {error && <Notice tone="bad">{error}</Notice>}
    </div>
  );
}

function OpenCall({ run, callKey, onClose }: { run: Run; callKey: string; onClose(): void }): ReactNode {
  const query = useQuery(
    useTRPC().runs.callDetail.queryOptions(
      { runNumber: run.number, key: callKey },
      { refetchInterval: ({ state }) => state.data?.status === "started" && whileActive(run) },
    ),
  );
  return (
    <Dialog wide title={query.data ? nameCall(query.data) : "Call"} onClose={onClose}>
      <QueryState query={query}>
        {(call) =>
          call ? (
            <CallView run={run} call={call} />
          ) : (
            <Notice>
              This run has no such call. Calls that got no answer are removed when a run is cancelled or
              resumed.
            </Notice>
          )
        }
      </QueryState>
    </Dialog>
  );
}

/** Shows the call that the URL names, on top of whichever tab is open. */
export function CallDialog({ run }: { run: Run }): ReactNode {
  const [key, setKey] = useUrlState("call");
  return key !== "" && <OpenCall run={run} callKey={key} onClose={() => setKey("")} />;
}

import { dollars } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { Table, TableBody, TableHead, Td, Th, Tr } from "@/components/table";
import { visible } from "@/features/episodes/visible";
import { formatDuration } from "@/lib/format";
import { setUrlState } from "@/lib/use-url-state";

import type { ListedCall, Run } from "../types";
import { CallBadge, describeLoaded, describeTokens, nameCall, nameStep } from "./call-facts";

export function CallsTable({ run, calls }: { run: Run; calls: ListedCall[] }): ReactNode {
  const hasEpochs = run.method !== null;
  return (
    <Table label="Calls">
      <TableHead>
        <Th>Call</Th>
        {hasEpochs && <Th className="max-md:hidden">Epoch</Th>}
        <Th className="max-md:hidden">Status</Th>
        <Th className="max-md:hidden">Model</Th>
        <Th>Reply</Th>
        <Th numeric className="max-md:hidden">
          Tokens
        </Th>
        <Th numeric className="max-md:hidden">
          Cost
        </Th>
        <Th numeric className="max-md:hidden">
          Time
        </Th>
      </TableHead>
      <TableBody>
        {calls.map((call) => (
          <Tr key={call.key} className="whitespace-nowrap text-text-2">
            <Td>
              <button
                type="button"
                className="link block max-w-56 truncate lg:max-w-72"
                onClick={() => setUrlState({ call: call.key })}
              >
                {nameCall(call)}
              </button>
            </Td>
            {hasEpochs && <Td className="max-md:hidden">{nameStep(call)}</Td>}
            <Td className="max-md:hidden">
              <CallBadge call={call} />
            </Td>
            <Td className="max-md:hidden">
              <span className="block max-w-56 truncate">{call.model}</span>
            </Td>
            <Td className="w-full min-w-32 max-w-0 truncate text-sm">
              {call.error ??
                (call.loaded ? describeLoaded(call.loaded) : <code>{visible(call.answerStart ?? "")}</code>)}
            </Td>
            <Td numeric className="max-md:hidden">
              {describeTokens(call) ?? (call.status === "answered" && "not reported")}
            </Td>
            <Td numeric className="max-md:hidden">
              {call.status === "answered" && dollars(call.costUsd)}
            </Td>
            <Td numeric className="max-md:hidden">
              {call.durationMs !== null && formatDuration(call.durationMs)}
            </Td>
          </Tr>
        ))}
      </TableBody>
    </Table>
  );
}

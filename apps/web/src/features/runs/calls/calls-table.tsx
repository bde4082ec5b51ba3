import type { ReactNode } from "react";

import { Table, TableBody, TableHead, Td, Th, Tr } from "@/components/table";
import { formatDuration } from "@/lib/format";
import { setUrlState } from "@/lib/use-url-state";

import { nameEpoch } from "../overview/outcome-badge";
import type { ListedCall, Run } from "../types";
import { CallBadge, describeTokens, nameCall } from "./call-facts";

export function CallsTable({ run, calls }: { run: Run; calls: ListedCall[] }): ReactNode {
  const hasEpochs = run.method !== null;
  return (
    <Table label="Calls">
      <TableHead>
        <Th>Call</Th>
        {hasEpochs && <Th>Epoch</Th>}
        <Th>Status</Th>
        <Th>Model</Th>
        <Th>Reply</Th>
        <Th numeric>Tokens</Th>
        <Th numeric>Time</Th>
      </TableHead>
      <TableBody>
        {calls.map((call) => (
          <Tr key={call.key} className="whitespace-nowrap text-text-2">
            <Td>
              <button
                type="button"
                className="link block max-w-56 truncate"
                onClick={() => setUrlState({ call: call.key })}
              >
                {nameCall(call)}
              </button>
            </Td>
            {hasEpochs && <Td>{nameEpoch(call.epoch)}</Td>}
            <Td>
              <CallBadge call={call} />
            </Td>
            <Td>
              <span className="block max-w-56 truncate">{call.model}</span>
            </Td>
            <Td className="w-full min-w-48 max-w-0 truncate text-sm">
              {call.error ?? <code>{call.answerStart}</code>}
            </Td>
            <Td numeric>{describeTokens(call) ?? (call.status === "answered" && "not reported")}</Td>
            <Td numeric>{call.durationMs !== null && formatDuration(call.durationMs)}</Td>
          </Tr>
        ))}
      </TableBody>
    </Table>
  );
}

import { dollars, percent } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { Card, CardFooter, CardHeader } from "@/components/card";
import { Link } from "@/components/link";
import { Table, TableBody, TableHead, Td, Th, Tr } from "@/components/table";
import { formatNumber } from "@/lib/format";

import { PartBadge } from "./badges";
import type { Batch } from "./types";

type Part = Batch["parts"][number];

function PartRow({ part }: { part: Part }): ReactNode {
  const { label, status, reason, runNumber, score, optimistic, calls, costUsd } = part;
  return (
    <Tr>
      <Td className="wrap-anywhere min-w-48 py-2.5">
        <span className="font-medium">{label}</span>
        {reason && <span className="block text-sm text-text-3">{reason}</span>}
      </Td>
      <Td>
        <PartBadge status={status} />
      </Td>
      <Td className="whitespace-nowrap">
        {runNumber !== null && (
          <Link href={`/runs/${runNumber}`} className="link">
            Run {runNumber}
          </Link>
        )}
      </Td>
      <Td numeric>
        {score !== null && optimistic && <span className="text-sm text-text-3">optimistic </span>}
        {score !== null && percent(score)}
      </Td>
      <Td numeric>{calls > 0 && formatNumber(calls)}</Td>
      <Td numeric>{calls > 0 && dollars(costUsd)}</Td>
    </Tr>
  );
}

export function PartsCard({ parts }: { parts: Part[] }): ReactNode {
  const unplanned = parts.filter(({ planned }) => !planned);
  return (
    <Card>
      <CardHeader title="Parts" note="In the order in which they run, one at a time" />
      <Table label="Parts">
        <TableHead>
          <Th>Skill and dataset</Th>
          <Th>Result</Th>
          <Th>Run</Th>
          <Th numeric>Score</Th>
          <Th numeric>Calls</Th>
          <Th numeric>Cost</Th>
        </TableHead>
        <TableBody>
          {[...parts.filter(({ planned }) => planned), ...unplanned].map((part) => (
            <PartRow key={part.position} part={part} />
          ))}
        </TableBody>
      </Table>
      <CardFooter>
        When a run pauses or fails, the batch goes on without it. You can resume that run once the batch has
        finished.
      </CardFooter>
    </Card>
  );
}

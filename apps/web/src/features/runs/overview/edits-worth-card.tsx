import { describeEditCases, percent, signedPoints } from "@whetstone/core/wording";
import type { ReactNode } from "react";

import { Card, CardBody, CardHeader } from "@/components/card";
import { Link } from "@/components/link";
import { Table, TableBody, TableHead, Td, Th, Tr } from "@/components/table";

import type { Run } from "../types";

/** The figures of a run that measured each edit of a review. The edits are numbered as they were then. */
export function EditsWorthCard({ run: { config, plan, worths = [] } }: { run: Run }): ReactNode {
  if (!config.review) return null;
  const { number } = config.review;
  const rows = worths.flatMap(({ edit, worth }) => (worth ? { edit, ...worth } : []));
  return (
    <Card>
      <CardHeader
        title="What each edit is worth"
        actions={
          <Link href={`/reviews/${number}`} className="link text-sm">
            Open review {number}
          </Link>
        }
      />
      <CardBody className="text-text-2">{describeEditCases(plan)}</CardBody>
      {rows.length > 0 && (
        <Table label="What each edit is worth" className="tabular-nums">
          <TableHead>
            <Th>Edit</Th>
            {["Cases", "With it", "Without it", "Points", "95% interval"].map((name) => (
              <Th key={name} numeric>
                {name}
              </Th>
            ))}
          </TableHead>
          <TableBody>
            {rows.map(({ edit, cases, scoreWith, scoreWithout, gain }) => (
              <Tr key={edit}>
                <Td>Edit {edit}</Td>
                <Td numeric>{cases}</Td>
                <Td numeric>{percent(scoreWith)}</Td>
                <Td numeric>{percent(scoreWithout)}</Td>
                <Td numeric>{signedPoints(gain.mean)}</Td>
                <Td numeric>
                  {signedPoints(gain.low)} to {signedPoints(gain.high)}
                </Td>
              </Tr>
            ))}
          </TableBody>
        </Table>
      )}
    </Card>
  );
}

import { type ReactNode, useState } from "react";

import { Button } from "@/components/button";
import { Card, CardFooter } from "@/components/card";
import { Checkbox } from "@/components/checkbox";
import { Notice } from "@/components/notice";
import { Table, TableBody, TableHead, Td, Th, Tr } from "@/components/table";
import { formatCount, formatNumber } from "@/lib/format";

import type { ImportPreview } from "./types";

const FIRST_ROWS = 5;

type BadRowsProps = { preview: ImportPreview; skip: boolean; onSkip(skip: boolean): void };

export function ImportBadRows({ preview: { badRows, badRowCount }, skip, onSkip }: BadRowsProps): ReactNode {
  const [all, setAll] = useState(false);
  const shown = all ? badRows : badRows.slice(0, FIRST_ROWS);
  const rows = formatCount(badRowCount, "row");
  return (
    <Card>
      <Notice tone={skip ? "warn" : "bad"} flush title={`${rows} could not be read.`}>
        Fix the file and replace it, or import the rest.
      </Notice>
      <Table label="Bad rows">
        <TableHead>
          <Th>Line</Th>
          <Th className="w-full">Cause</Th>
        </TableHead>
        <TableBody>
          {shown.map(({ line, cause }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: rows of a one-line JSON file share a line, and never move.
            <Tr key={index}>
              <Td className="text-text-3 tabular-nums">{line}</Td>
              <Td className="wrap-anywhere">{cause}</Td>
            </Tr>
          ))}
        </TableBody>
      </Table>
      <CardFooter className="flex flex-wrap items-center justify-between gap-2">
        <Checkbox
          className="text-base text-text"
          label={`Skip ${formatCount(badRowCount, "bad row")}`}
          checked={skip}
          onChange={(event) => onSkip(event.target.checked)}
        />
        {shown.length < badRowCount && (
          <span className="flex items-center gap-3">
            The first {formatNumber(shown.length)} of {rows}
            {!all && (
              <Button size="sm" className="-my-1 text-text" onClick={() => setAll(true)}>
                Show more
              </Button>
            )}
          </span>
        )}
      </CardFooter>
    </Card>
  );
}

import type { Comparison } from "@whetstone/core";
import { describeSearch, nameSearch } from "@whetstone/core/result";
import { counted, percent, signedPoints } from "@whetstone/core/wording";
import { clsx } from "clsx";
import type { ReactNode } from "react";

import { Td, Tr } from "@/components/table";

import { nameCandidate } from "../run/candidates";
import { TabLink } from "../run/tab-link";
import type { Run } from "../types";
import { NOT_ON_A_PHONE, WIDE_ONLY } from "./step-cells";

/** A row across the timeline, above the epochs of one search or above the tests of all three folds. */
function HeadingRow({ title, note }: { title: string; note: string }): ReactNode {
  return (
    <tr className="border-b bg-bg-subtle">
      <th scope="rowgroup" colSpan={9} className="px-4 py-2 text-left font-normal">
        <span className="mr-2 font-medium">{title}</span>
        <span className="text-sm text-text-3">{note}</span>
      </th>
    </tr>
  );
}

export function SearchHeading({ search }: { search: number }): ReactNode {
  return (
    <tbody>
      <HeadingRow title={nameSearch(search)} note={describeSearch(search)} />
    </tbody>
  );
}

type FoldRowProps = { run: Run; fold: number; candidate: number; tested: Comparison };

function FoldRow({ run, fold, candidate, tested }: FoldRowProps): ReactNode {
  return (
    <Tr className="border-b">
      <th scope="row" className="whitespace-nowrap pl-10 font-medium">
        Fold {fold}
      </th>
      <Td className="whitespace-nowrap text-sm text-text-2">
        {tested.fixed} fixed, {tested.broken} broken
      </Td>
      <Td colSpan={2} className={clsx("max-w-0 truncate text-text-2", WIDE_ONLY)}>
        {candidate === 0 ? (
          `Search ${fold} kept nothing, so its fold counts with no gain`
        ) : (
          <>
            <TabLink tab="changes" params={{ candidate }} className="underline">
              {nameCandidate(run, candidate)}
            </TabLink>
            , the best of search {fold}, on {counted(tested.cases, "case")} that it never saw
          </>
        )}
      </Td>
      <Td numeric>
        {percent(tested.after)} <span className="text-sm text-text-3">of {tested.cases}</span>
      </Td>
      <Td numeric className={NOT_ON_A_PHONE}>
        {signedPoints(tested.after - tested.before)}
      </Td>
      <Td className={NOT_ON_A_PHONE} />
      <Td className={WIDE_ONLY} />
      <Td className={NOT_ON_A_PHONE} />
    </Tr>
  );
}

/** How each fold's search did on the cases that it left out. The verdict pools these rows. */
export function FoldRows({ run }: { run: Run }): ReactNode {
  return (
    <tbody>
      <HeadingRow
        title="Held-out tests"
        note="Each of the first three searches, against the original on its fold."
      />
      {run.folds?.bests.map(
        ({ candidate, tested }, index) =>
          tested && (
            // biome-ignore lint/suspicious/noArrayIndexKey: A fold is known by its place.
            <FoldRow key={index} run={run} fold={index + 1} candidate={candidate} tested={tested} />
          ),
      )}
    </tbody>
  );
}

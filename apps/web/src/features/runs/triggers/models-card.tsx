import type { CaseUse, ModelScore, Score } from "@whetstone/core";
import { counted, percent, queryFraction } from "@whetstone/core/wording";
import { TrendingDown } from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";
import { Card, CardFooter, CardHeader } from "@/components/card";
import { Table, TableBody, TableHead, Td, Th, Tr } from "@/components/table";

import { TabLink } from "../run/tab-link";
import type { Run } from "../types";

type Figure = { label: string; value(score: ModelScore): string; of?(score: ModelScore): string };

const share = (value: number | null): string => (value === null ? "None" : percent(value));
const judged = (on: ModelScore): number => on.hits + on.misses + on.falseTriggers + on.rejections;

const FIGURES: Figure[] = [
  {
    label: "Accuracy",
    value: (on) => share(on.accuracy),
    of: (on) =>
      `${on.hits + on.rejections} of ${judged(on)}${on.unjudged > 0 ? `, ${on.unjudged} unjudged` : ""}`,
  },
  { label: "Recall", value: (on) => share(on.recall), of: (on) => `${on.hits} of ${on.hits + on.misses}` },
  {
    label: "Precision",
    value: (on) => share(on.precision),
    of: (on) => `${on.hits} of ${on.hits + on.falseTriggers}`,
  },
  {
    label: "False triggers",
    value: (on) => String(on.falseTriggers),
    of: (on) => `of ${on.falseTriggers + on.rejections}`,
  },
];

type Shown = { now: Score | null; was: Score | null; on: CaseUse };

/**
 * The verdict's scores, or else the best version's scores at the gate. Under `auto`, those may cover only
 * the queries of one race.
 */
function scoresOf({ measurement, paired, standings, scoredOn, best, epochs }: Run): Shown {
  if (paired)
    return { now: paired.scores.after, was: paired.scores.before, on: measurement ? "measured" : "sealed" };
  if (scoredOn === "measured") return { now: measurement?.score ?? null, was: null, on: scoredOn };
  const raced = epochs.flatMap(({ attempts }) => attempts).find(({ number }) => number === best)?.[scoredOn];
  const now = standings.best[scoredOn] ?? raced ?? null;
  const was = best > 0 ? standings.original[scoredOn] : null;
  return { now, was: was?.cases === now?.cases ? was : null, on: scoredOn };
}

const WHERE = { measured: "", train: "training ", validation: "validation ", sealed: "sealed " };

/** One row for each target: a description that works on one model can fail on another. */
export function ModelsCard({ run }: { run: Run }): ReactNode {
  const { now, was, on } = scoresOf(run);
  if (!now?.queries || now.mean === null) return null;
  const { models, min } = now.queries;
  const differ = models.some(({ accuracy }) => accuracy !== min);
  const queries = counted(now.cases, `${WHERE[on]}query`, `${WHERE[on]}queries`);
  return (
    <Card>
      <CardHeader
        title="Models"
        note={
          run.paired?.folds
            ? `Each search's best version, on ${counted(now.cases, "held-out query", "held-out queries")}`
            : run.best > 0 && run.method !== null
              ? `The best version on ${queries}${on === "sealed" ? "" : ", optimistic"}`
              : `On ${queries}`
        }
      />
      <Table label="Models">
        <TableHead>
          <Th className="w-full">Model</Th>
          {FIGURES.map(({ label }) => (
            <Th key={label} numeric className="sm:min-w-36">
              {label}
            </Th>
          ))}
        </TableHead>
        <TableBody>
          {models.map((score, index) => {
            const before = was?.queries?.models[index];
            return (
              <Tr key={score.model}>
                <th scope="row" className="wrap-anywhere min-w-32 py-2 pl-4 font-medium">
                  <TabLink
                    tab="cases"
                    params={{ model: score.model, show: "failing", ...(!run.paired?.folds && { use: on }) }}
                  >
                    {score.model}
                  </TabLink>{" "}
                  {differ && score.accuracy === min && (
                    <Badge tone="warn" icon={TrendingDown}>
                      Weakest
                    </Badge>
                  )}
                </th>
                {FIGURES.map(({ label, value, of }) => (
                  <Td key={label} numeric>
                    {value(score)} <span className="text-sm text-text-3">{of?.(score)}</span>
                    {before && <span className="block text-sm text-text-3">was {value(before)}</span>}
                  </Td>
                ))}
              </Tr>
            );
          })}
        </TableBody>
      </Table>
      <CardFooter>
        {models.length > 1 && `Mean accuracy ${percent(now.mean)}, minimum ${share(min)}. `}
        Queries that pass{models.length > 1 && " on every model"}: {queryFraction(now.queries)}. Each model
        loaded the skill when asked for it by name.
      </CardFooter>
    </Card>
  );
}

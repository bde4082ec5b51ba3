import { excerpt, type QueryResult } from "@whetstone/core";
import { latestSearch } from "@whetstone/core/result";

import type { Measurer } from "../results/measured";
import type { RunOutcome } from "../results/outcome";
import { type Content, html } from "./html";
import { badge, card, footnote, showing, table } from "./parts";
import { mainSubjects, type Subject, USE_NAMES, USES } from "./subjects";

const MOST_QUERIES = 200;
const MOST_COLUMNS = 12;
const QUERY_CHARS = 400;
const RIVALS_NAMED = 3;

/** Every description that the last search scored. */
function subjectsOf({ state, epochs }: RunOutcome): Subject[] {
  const scored = latestSearch(epochs, state)
    .flatMap(({ attempts }) => attempts)
    .filter(({ comparison }) => comparison !== null);
  const named = ({ number, hash }: (typeof scored)[number]): Subject => {
    return { name: `${hash === state.best.hash ? "Best: candidate" : "Candidate"} ${number}`, hash };
  };
  if (state.config.method === null) return mainSubjects(state);
  return [...mainSubjects(state).slice(0, 1), ...scored.map(named)];
}

function cell(result: QueryResult | undefined): Content {
  if (!result) return html`<span class="quiet">not tried</span>`;
  const tallies = result.models.map(({ model, pass, triggers, runs, errors }) => {
    const tally =
      pass === null ? badge("neutral", "unjudged") : badge(pass ? "good" : "bad", `${triggers}/${runs}`);
    const word = pass === null ? "unjudged" : pass ? "passed" : "failed";
    return html`<div title="${model}: ${word}">${tally}${runs > 0 && errors > 0 && html` <span class="took">+${errors} unjudged</span>`}</div>`;
  });
  const missed = result.shouldTrigger && result.pass === false;
  const takers = missed ? result.rivals.slice(0, RIVALS_NAMED) : [];
  return [tallies, takers.map(({ name, count }) => html`<div class="took">${name} took ${count}</div>`)];
}

/** The grid of queries by descriptions. */
export function queriesSection(outcome: RunOutcome, measure: Measurer): Content {
  const { best, config } = outcome.state;
  const all = subjectsOf(outcome);
  const subjects = all.filter(
    ({ hash }, index) => index === 0 || hash === best.hash || index >= all.length - (MOST_COLUMNS - 2),
  );
  const columns = subjects.map(
    ({ hash }) => new Map(measure.on(hash, ...USES).queries.map((q) => [q.id, q])),
  );
  const onBest = columns[subjects.findIndex(({ hash }) => hash === best.hash)];
  const rank = (id: string): number => {
    if (onBest?.get(id)?.pass === false) return 0;
    return columns.some((column) => column.has(id) && column.get(id)?.pass !== true) ? 1 : 2;
  };
  const queries = USES.flatMap((use) =>
    measure.cases(use).map((each) => ({ ...each, use, rank: rank(each.id) })),
  )
    .filter(({ id }) => columns.some((column) => column.has(id)))
    .sort((a, b) => a.rank - b.rank);
  if (queries.length === 0) return null;

  const rows = queries
    .slice(0, MOST_QUERIES)
    .map(({ id, input, shouldTrigger, use }) => [
      html`<div class="prose">${excerpt(input, QUERY_CHARS)}<div class="took">${shouldTrigger ? "Should trigger" : "Should not trigger"}${use !== "measured" && ` · ${USE_NAMES[use]}`} · ${id}</div></div>`,
      ...columns.map((column) => cell(column.get(id))),
    ]);
  const notes = [
    config.targets.length > 1 && `A cell has a line for each model: ${config.targets.join(", then ")}.`,
    showing(rows.length, queries.length, "query", "queries"),
    showing(subjects.length, all.length, "description"),
  ].filter(Boolean);
  return card(
    "Queries",
    "Each cell shows how many of the judged tries loaded the skill. ✓ passed, ✕ failed. Failures come first.",
    [
      table("Queries", ["Query", ...subjects.map(({ name }) => name)], rows),
      notes.length > 0 && footnote(notes.join(" ")),
    ],
  );
}

import {
  excerpt,
  type JudgeDecision,
  otherFeedback,
  type Span,
  shownReply,
  type Trial,
} from "@whetstone/core";
import { counted, percent } from "@whetstone/core/wording";

import { groupTrials, type Measurer } from "../results/measured";
import type { RunOutcome } from "../results/outcome";
import { checkLine, episodeDetails } from "./episode";
import { type Content, html } from "./html";
import { badge, card, footnote, showing, table } from "./parts";
import { mainSubjects, USE_NAMES, USES } from "./subjects";

const MOST_CASES = 200;
/** Only the first cases, which are the failures, come with their episodes. */
const MOST_EPISODES = 50;
const QUOTE_CHARS = 400;
const LABEL_CHARS = 80;

const scoreOf = ({ outcome }: Trial): number | null => (outcome.kind === "judged" ? outcome.score : null);

/** The trial that represents a case: the one with the lowest score, or an unjudged one when none has a score. */
function worst(trials: readonly Trial[] = []): Trial | undefined {
  return trials.toSorted((a, b) => (scoreOf(a) ?? 2) - (scoreOf(b) ?? 2))[0];
}

function decision({ expectation, passed, evidence }: JudgeDecision): Content {
  return html`<div class="decision">${badge(passed ? "good" : "bad", passed ? "Met" : "Not met")} ${excerpt(expectation, QUOTE_CHARS)}<div class="took">${evidence}</div></div>`;
}

function reply(answer: string, span: Span | undefined): Content {
  const { text, taken } = shownReply(answer, span, QUOTE_CHARS);
  if (!taken) return html`<span class="text">${text}</span>`;
  const part = text.slice(taken.start, taken.end);
  return html`<span class="text">${text.slice(0, taken.start)}<mark>${part}</mark>${text.slice(taken.end)}</span><div class="took">Taken as the answer: ${part === text ? "the whole reply" : excerpt(part, LABEL_CHARS)}</div>`;
}

function cell(trials: readonly Trial[] = [], episodeOf?: RunOutcome["episodeOf"]): Content {
  const trial = worst(trials);
  if (!trial) return html`<span class="quiet">not tried</span>`;
  const { outcome, answer, model } = trial;
  if (outcome.kind === "unjudged") {
    return html`<div class="prose">${badge("neutral", outcome.leftOut ? "Left out" : "Unjudged")} ${excerpt(outcome.reason, QUOTE_CHARS)}</div>`;
  }
  const passed = outcome.score === 1;
  const word = passed ? "Passed" : outcome.score === 0 ? "Failed" : `Failed, ${percent(outcome.score)}`;
  const { judgements = [] } = outcome;
  const checks = outcome.work && outcome.checks;
  const episode = episodeOf?.(trial);
  const flags = [outcome.refused && "Refused or empty", outcome.cutOff && "Cut off at the token limit"].map(
    (flag) => flag && html`${badge("warn", flag)} `,
  );
  const scores = trials.flatMap((each) => scoreOf(each) ?? []);
  const notes = [
    !passed && !checks && excerpt(otherFeedback(outcome.feedback, judgements), QUOTE_CHARS),
    trials.length > 1 &&
      `${scores.filter((score) => score === 1).length} of ${counted(scores.length, "judged trial")} passed. This one is from ${model}.`,
  ].filter(Boolean);
  return html`<div class="prose">${badge(passed ? "good" : "bad", word)} ${flags}${reply(answer ?? "", outcome.taken)}<div class="took">${notes.join(" ")}</div>${checks ? checks.map(checkLine) : judgements.map(decision)}${episode && episodeDetails(episode)}</div>`;
}

/** Broken, then still failing, then unjudged, then fixed, then passing. */
function rankOf(columns: readonly (Trial[] | undefined)[]): number {
  const scores = columns.map(worst).flatMap((trial) => (trial ? [scoreOf(trial)] : []));
  const [first = null, last = null] = [scores[0], scores.at(-1)];
  if (last === null) return 2;
  if (last < 1) return first === 1 ? 0 : 1;
  return first === 1 ? 4 : 3;
}

export function casesSection({ state, episodeOf }: RunOutcome, measure: Measurer): Content {
  const subjects = mainSubjects(state);
  const columns = subjects.map(({ hash }) => groupTrials(measure.on(hash, ...USES).trials, "caseId"));
  const cases = USES.flatMap((use) =>
    measure
      .cases(use)
      .map(({ id, input }) => ({ id, input, use, trials: columns.map((column) => column.get(id)) })),
  )
    .filter(({ trials }) => trials.some(Boolean))
    .map((each) => ({ ...each, rank: rankOf(each.trials) }))
    .sort((a, b) => a.rank - b.rank);
  if (cases.length === 0) return null;

  const rows = cases
    .slice(0, MOST_CASES)
    .map(({ id, input, use, trials }, index) => [
      html`<div class="prose">${excerpt(input, QUOTE_CHARS)}<div class="took">${use !== "measured" && `${USE_NAMES[use]} · `}${id}</div></div>`,
      ...trials.map((own) => cell(own, index < MOST_EPISODES ? episodeOf : undefined)),
    ]);
  const cut = showing(rows.length, cases.length, "case");
  const order =
    subjects.length > 1 ? "Broken cases come first, then other failures." : "Failures come first.";
  return card("Cases", order, [
    table("Cases", ["Input", ...subjects.map(({ name }) => name)], rows),
    cut && footnote(cut),
  ]);
}

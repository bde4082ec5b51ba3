import {
  type CheckResult,
  type Episode,
  excerpt,
  type FileChange,
  inputText,
  LIMIT_NAMES,
  middleCut,
  type Step,
  stepsOf,
} from "@whetstone/core";
import { counted } from "@whetstone/core/wording";

import { type Content, html } from "./html";
import { badge } from "./parts";

/** A report is one file with many episodes, so it shows each in short. `calls.jsonl` has them whole. */
const TEXT_CHARS = 600;
const MOST_STEPS = 40;
const MOST_FILES = 10;

const quoted = (text: string): Content => html`<div class="text took">${middleCut(text, TEXT_CHARS)}</div>`;

export function checkLine({ name, passed, evidence = "", unscored }: CheckResult): Content {
  const word = unscored
    ? badge("neutral", "Not scored")
    : badge(passed ? "good" : "bad", passed ? "Met" : "Not met");
  return html`<div class="decision">${word} ${excerpt(name, TEXT_CHARS)}${quoted(evidence)}</div>`;
}

function stepLine(step: Step): Content {
  if (step.kind !== "tool")
    return html`<div class="decision"><b>${step.kind === "user" ? "User" : "Agent"}</b>${quoted(step.text)}</div>`;
  return html`<div class="decision"><b>${step.name}</b> ${step.failed && badge("bad", "Error")} <span class="text">${middleCut(inputText(step), TEXT_CHARS)}</span>${quoted(step.result)}</div>`;
}

const fileLine = ({ path, change, after = "" }: FileChange): Content =>
  html`<div class="decision"><b>${path}</b> was ${change}.${quoted(after)}</div>`;

/** An agent's steps and the files that it changed, folded away until someone opens them. */
export function episodeDetails(episode: Pick<Episode, "transcript" | "work">): Content {
  const { work } = episode;
  if (!work) return null;
  const steps = stepsOf(episode).map(stepLine);
  const skipped = steps.length - MOST_STEPS;
  if (skipped > 0)
    steps.splice(
      MOST_STEPS / 2,
      skipped,
      quoted(`${counted(skipped, "step is", "steps are")} left out here.`),
    );
  const stopped = work.limit ? `, stopped at ${LIMIT_NAMES[work.limit]}` : "";
  return html`<details class="decision"><summary>${counted(work.turns, "turn")}, ${counted(work.changes.length, "file")} changed${stopped}</summary>${steps}${work.changes.slice(0, MOST_FILES).map(fileLine)}</details>`;
}

import { inputKey } from "../cases/case";
import type { RunConfig } from "../loop/config";
import type { JudgedOutcome } from "../loop/records";
import { mean } from "../stats/mean";
import { type QueryResult, queryResults, queryScore } from "../stats/queries";
import { enoughJudged, summarize } from "../stats/scores";
import { excerpt } from "../text";
import { counted } from "../wording";
import type { Evaluator } from "./evaluator";
import { inListedOrder, listingPrompt } from "./listing";

const NAME_CHARS = 100;

function outcomeOf(shouldTrigger: boolean, ourName: string, loaded: readonly string[]): JudgedOutcome {
  // Agents also accept a skill's name as a slash command.
  const names = loaded.map((name) => name.trim().replace(/^\//, "").toLowerCase());
  const triggered = names.includes(ourName);
  const score = Number(triggered === shouldTrigger);
  if (triggered) return { kind: "judged", score, feedback: "It loaded the skill." };
  const rival = excerpt(names.find((name) => name !== "") ?? "", NAME_CHARS);
  if (rival === "") return { kind: "judged", score, feedback: "It loaded no skill." };
  return { kind: "judged", score, feedback: `It loaded ${rival}.`, rival };
}

function describeFailure({ triggers, undecided, runs, rivals, shouldTrigger }: QueryResult): string {
  const taken = rivals.map(({ name, count }) => `${name} (${count})`).join(", ");
  const instead = shouldTrigger && taken ? ` Loaded instead: ${taken}.` : "";
  const silent = undecided > 0 ? ` On ${undecided}, the reply was refused, empty or cut off.` : "";
  return `The skill loaded on ${triggers} of ${counted(runs, "try", "tries")}.${instead}${silent}`;
}

/** The probe: does a model load the skill for a query, knowing only names and descriptions? */
export function triggerEvaluator(config: RunConfig): Evaluator {
  const { skillName, rivals, targets, repeats } = config;
  return {
    prompt({ description }, testCase) {
      const skills = inListedOrder([{ name: skillName, description }, ...rivals], inputKey(testCase));
      return { system: listingPrompt(skills), skills, messages: [{ role: "user", content: testCase.input }] };
    },

    async judge({ shouldTrigger = false }, { loaded = [], truncated }) {
      const outcome = outcomeOf(shouldTrigger, skillName, loaded);
      const triggered = (outcome.score === 1) === shouldTrigger;
      if (!truncated || triggered) return outcome;
      // The rest of the reply might have loaded the skill, so this is no proof that the query leaves it alone.
      const feedback = `${outcome.feedback} Then it was cut off at the token limit, so this try fails.`;
      return { ...outcome, score: 0, feedback, cutOff: true };
    },

    control: { id: "control", input: `Load the skill named ${skillName}.`, shouldTrigger: true },

    settle: (cases, trials) =>
      queryResults(cases, trials, config).flatMap(({ id, models }) =>
        models.flatMap(({ model, pass }) =>
          pass === null
            ? []
            : [{ caseId: id, model, outcome: { kind: "judged", score: Number(pass), feedback: "" } }],
        ),
      ),

    score(cases, trials) {
      const results = queryResults(cases, trials, config);
      const queries = queryScore(results, targets);
      const counts = summarize(trials, cases.length * targets.length * repeats);
      // Without its share of answers, the weakest model would drop out of the mean and the minimum.
      const complete = targets.every((_, index) =>
        enoughJudged(
          results.reduce((sum, { models }) => sum + (models[index]?.runs ?? 0), 0),
          cases.length * repeats,
        ),
      );
      if (!complete) return { ...counts, mean: null, queries: { ...queries, min: null } };
      return { ...counts, mean: mean(queries.models.flatMap(({ accuracy }) => accuracy ?? [])), queries };
    },

    failures(train, trials) {
      const results = queryResults(train, trials, config);
      return train
        .flatMap((testCase, index) => {
          const result = results[index];
          if (result?.pass !== false) return [];
          const right = result.shouldTrigger
            ? result.triggers
            : result.runs - result.triggers - result.undecided;
          const answer = result.rivals[0]?.name ?? "";
          return [{ testCase, score: right / result.runs, answer, feedback: describeFailure(result) }];
        })
        .sort((a, b) => a.score - b.score);
    },
  };
}

import { inputKey } from "../../cases/case";
import { probeGrader } from "../../graders/probe";
import { counted } from "../../numbers";
import { caseOfQuery } from "../../routing/cases";
import { routingGrader } from "../../routing/grader";
import { inListedOrder, listingPrompt } from "../../skill/listing";
import { mean } from "../../stats/mean";
import { type QueryResult, queryResults, queryScore } from "../../stats/queries";
import { enoughJudged, summarize } from "../../stats/scores";
import type { TrialConfig } from "../config";
import type { Evaluator } from "./evaluator";

function describeFailure({ triggers, undecided, runs, rivals, shouldTrigger }: QueryResult): string {
  const taken = rivals.map(({ name, count }) => `${name} (${count})`).join(", ");
  const instead = shouldTrigger && taken ? ` Loaded instead: ${taken}.` : "";
  const silent = undecided > 0 ? ` On ${undecided}, the reply was refused, empty or cut off.` : "";
  return `The skill loaded on ${triggers} of ${counted(runs, "try", "tries")}.${instead}${silent}`;
}

/** The skill that the control query asks for by name. */
export const controlSkill = ({ routes, rivals, skillName }: TrialConfig): string =>
  (routes && rivals[0]?.name) || skillName;

/** The probe: does a model load the skill for a query, knowing only names and descriptions? */
export function triggerEvaluator(config: TrialConfig): Evaluator {
  const { skillName, rivals, targets, repeats, routes } = config;
  const asked = controlSkill(config);
  return {
    prompt({ description }, testCase) {
      const offered = routes ? rivals : [{ name: skillName, description }, ...rivals];
      const skills = inListedOrder(offered, inputKey(testCase));
      return { system: listingPrompt(skills), skills, messages: [{ role: "user", content: testCase.input }] };
    },

    grade: routes ? routingGrader(rivals) : probeGrader(skillName),

    control: caseOfQuery({
      id: "control",
      input: `Load the skill named ${asked}.`,
      expected: [asked],
      notFor: [],
      wantsNone: false,
    }),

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
      // Every model needs enough judged answers, or the weakest one could drop out of the mean and the minimum.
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

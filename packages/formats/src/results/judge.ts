import type { Json } from "./json";
import { measurer, USES } from "./measured";
import type { RunOutcome } from "./outcome";

/** The judge, and each of its decisions on the original and on the best, in the dataset's order. */
export function judgeJson(outcome: RunOutcome): Json {
  const { config, original, best } = outcome.state;
  if (config.judge === null) return { judge_model: null };

  const measure = measurer(outcome);
  const order = new Map(measure.cases(...USES).map(({ id }, index) => [id, index]));
  const sides = best.hash === original.hash ? { best } : { original, best };
  const judgements = Object.entries(sides).flatMap(([documents, { hash }]) =>
    measure
      .on(hash, ...USES)
      .trials.toSorted(
        (a, b) =>
          (order.get(a.caseId) ?? 0) - (order.get(b.caseId) ?? 0) ||
          config.targets.indexOf(a.model) - config.targets.indexOf(b.model) ||
          a.repeat - b.repeat,
      )
      .flatMap(({ caseId, model, repeat, outcome: graded }) =>
        ((graded.kind === "judged" && graded.judgements) || []).map(({ expectation, passed, evidence }) => ({
          ...{ case_id: caseId, model, repeat, documents },
          ...{ expectation, passed, evidence },
        })),
      ),
  );
  const { marked = 0, right = 0 } = outcome.agreement ?? {};
  return { judge_model: config.judge, judgements, judge_marks: { marked, right } };
}

import { documentBlocks } from "../documents";
import { grade } from "../graders/grade";
import type { Evaluator } from "./evaluator";

export function taskEvaluator(labels: readonly string[]): Evaluator {
  return {
    prompt(documents, { input, context = [] }) {
      // The documents come first, where a provider can cache them across cases.
      const instructions = context.flatMap(({ role, content }) => (role === "system" ? [content] : []));
      const earlier = context.flatMap(({ role, content }) => (role === "system" ? [] : [{ role, content }]));
      return {
        system: [documentBlocks(documents), ...instructions].join("\n\n"),
        messages: [...earlier, { role: "user", content: input }],
      };
    },
    judge({ checks }, { text, truncated }) {
      // A reasoning model can spend all its tokens before it answers. That says nothing about the skill.
      if (truncated && text.trim() === "") {
        return { kind: "unjudged", reason: "The model reached its token limit before it answered." };
      }
      return { kind: "judged", ...grade(checks, text, labels) };
    },
  };
}

import type { Grade, LabelCheck } from "../cases/check";
import { labelKey } from "../fold";
import { choose } from "./answer/choose";
import { type Choice, readAnswer } from "./answer/reading";
import { gradeChosen } from "./chosen";

/** Labels in `alike` are one answer, so a reply may name several of them. */
function chooseLabel(
  answer: string,
  labels: readonly string[],
  alike: readonly string[] = [],
): Choice<string> {
  const keys = alike.map(labelKey);
  const answerOf = (name: string): string => (keys.includes(labelKey(name)) ? (alike[0] ?? name) : name);
  const reading = readAnswer(answer);
  const whole = labels.find((label) => label === answer.trim());
  if (whole !== undefined)
    return { kind: "one", value: answerOf(whole), span: { start: 0, end: reading.text.length } };
  return choose(
    reading,
    labels.map((name) => ({ name, value: answerOf(name) })),
  );
}

/** The label that an answer chose, or all the labels that it offers as alternatives. */
export function labelsNamed(answer: string, labels: readonly string[]): string[] {
  const choice = chooseLabel(answer, labels);
  if (choice.kind === "none") return [];
  return choice.kind === "one" ? [choice.value] : choice.values;
}

export function gradeLabel({ oneOf }: LabelCheck, answer: string, labels: readonly string[]): Grade {
  return gradeChosen(chooseLabel(answer, [...new Set([...oneOf, ...labels])], oneOf), {
    expected: oneOf,
    noun: "label",
    isRight: (label) => label === oneOf[0],
    show: (label) => label,
    locate: readAnswer(answer).back,
  });
}

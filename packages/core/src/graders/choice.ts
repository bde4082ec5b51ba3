import type { ChoiceCheck, Grade } from "../cases/check";
import { optionLetter, optionLine } from "../cases/demands";
import { type Candidate, choose } from "./answer/choose";
import { chooseNumber } from "./answer/choose-number";
import { type Ratio, shareValue, sizeOfText } from "./answer/numerals";
import { type Choice, type Reading, readAnswer } from "./answer/reading";
import { gradeChosen } from "./chosen";

/** The ways to name an option. Its letter followed by its text is one name, so a text such as "B" is not misread. */
function namesOf(option: string, index: number): string[] {
  const letter = optionLetter(index);
  return [`${letter}. ${option}`, `${letter}) ${option}`, `${letter}: ${option}`, `${letter} - ${option}`];
}

/** When every option is a number, a reply with no letter is read like a maths answer, so its working is ignored. */
function chooseByNumber(reading: Reading, sizes: Ratio[][], question: string): Choice<number> {
  const choice = chooseNumber(reading, question);
  if (choice.kind === "none") return choice;
  const indexesOf = (values: Ratio[]): number[] =>
    sizes.flatMap((size, index) => (shareValue(size, values) ? [index] : []));
  if (choice.kind === "several") {
    const values = choice.values.flatMap((numeral) => indexesOf(numeral.values));
    return values.length > 0 ? { kind: "several", values } : { kind: "none" };
  }
  const [index] = indexesOf(choice.value.values);
  return index === undefined ? { kind: "none", span: choice.span } : { ...choice, value: index };
}

export function gradeChoice({ options, oneOf }: ChoiceCheck, answer: string, question: string): Grade {
  const reading = readAnswer(answer);
  // Options with the same text are one answer, and so are all the right ones.
  const answerOf = (index: number): number =>
    oneOf.some((right) => options[right] === options[index]) ? (oneOf[0] ?? index) : index;
  const candidates = (names: (option: string, index: number) => string[]): Candidate<number>[] =>
    options.flatMap((option, index) =>
      names(option, index).map((name) => ({ name, value: answerOf(index) })),
    );
  const sizes = options.map(sizeOfText);
  const letters = candidates((option, index) => [optionLetter(index), ...namesOf(option, index)]);
  // A bare number is never an option's index, since a reply cannot show whether it counts from 0 or from 1.
  const texts = candidates((option, index) =>
    /\d/.test(options.join("")) ? [option] : [option, `option ${index + 1}`],
  );

  let choice = choose(reading, [...letters, ...texts]);
  if (sizes.every((size) => size.length > 0) && choose(reading, letters).kind === "none") {
    const byNumber = chooseByNumber(reading, sizes, question);
    choice = byNumber.kind === "one" ? { ...byNumber, value: answerOf(byNumber.value) } : byNumber;
  }
  return gradeChosen(choice, {
    expected: oneOf.map((index) => optionLine(options, index)),
    noun: "option",
    isRight: (index) => oneOf.includes(index),
    show: (index) => optionLine(options, index),
    locate: reading.back,
  });
}

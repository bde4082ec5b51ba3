import type { GraderName } from "@whetstone/core";

export const GRADERS: Record<GraderName, { label: string; rule: string }> = {
  label: {
    label: "Label",
    rule: "The reply must choose the expected label among those of this dataset.",
  },
  terms: {
    label: "Terms",
    rule: "The answer must give the expected text as whole words, in any letter case.",
  },
  exact: {
    label: "Exact",
    rule: "The answer must be the expected text and nothing else, in the same letter case.",
  },
  contains: {
    label: "Contains",
    rule: "The answer must contain the expected text, in the same letter case.",
  },
  regex: {
    label: "Pattern",
    rule: "The expected text is a regular expression, which the answer must match.",
  },
  judge: {
    label: "Judge",
    rule: "A judge model decides whether the answer meets what is expected. It adds a call to each trial.",
  },
  number: {
    label: "Number",
    rule: "The number that the reply gives as its answer must equal the expected number. If it names no answer, its last number is used.",
  },
};

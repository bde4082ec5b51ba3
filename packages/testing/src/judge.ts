import type { ChatRequest } from "./model-server";

/** Whether a request is the judge's, whatever its model is called. */
export function isJudgeRequest({ system }: Pick<ChatRequest, "system">): boolean {
  return system.startsWith("You are a judge.");
}

/**
 * Plays the judge. An expectation passes when the answer has the text in its quotes or backticks, or with none
 * its last word, in any letter case: `Mentions the "refund" window` and `Offers a refund.` both want "refund".
 */
export function judgeHandler({ user }: Pick<ChatRequest, "user">): string {
  const { answer, expectations } = JSON.parse(user) as {
    answer: string;
    expectations: { number: number; text: string }[];
  };
  const verdicts = expectations.map(({ number, text }) => {
    const wanted = /["`]([^"`]+)["`]/.exec(text)?.[1] ?? text.match(/[\p{L}\p{N}]+/gu)?.at(-1) ?? text;
    const pass = answer.toLowerCase().includes(wanted.toLowerCase());
    return { number, evidence: `The answer ${pass ? "says" : "never says"} "${wanted}".`, pass };
  });
  return JSON.stringify({ verdicts });
}

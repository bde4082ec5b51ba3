import type { ChatRequest } from "@whetstone/testing";

/** In US dollars for a million tokens. One request to the optimizer reserves about $1.24. */
const PRICES = {
  target: { input: 0.3, output: 5 },
  judge: { input: 0.3, output: 5 },
  optimizer: { input: 1, output: 75 },
};

export type ModelRole = keyof typeof PRICES;

/** It covers an undisturbed run, but not one that has lost a request to its optimizer. */
export const LIMIT_USD = 2.4;

/** An account for each kind of work that the fault test keeps going, with the models that it uses. */
const ACCOUNTS: Record<string, ModelRole[]> = {
  classic: ["target", "optimizer"],
  auto: ["target", "optimizer"],
  "judged-classic": ["target", "optimizer", "judge"],
  "judged-auto": ["target", "optimizer", "judge"],
  "agent-classic": ["target", "optimizer"],
  folds: ["target", "optimizer"],
  batch: ["target"],
};

/** Each account has its own ids for the models, so that the provider can tell whose request it is billing. */
export const modelIdOf = (account: string, role: ModelRole): string => `${account}/${role}`;

export const PRICES_BY_MODEL: Record<string, { input: number; output: number }> = Object.fromEntries(
  Object.entries(ACCOUNTS).flatMap(([account, roles]) =>
    roles.map((role) => [modelIdOf(account, role), PRICES[role]]),
  ),
);

export function readModelId(id: string): { account: string; role: ModelRole } {
  const [role, account = ""] = id.split("/").reverse();
  return { account, role: role as ModelRole };
}

const tokensOf = (text: string): number => Math.ceil(text.length / 4);

/** What a provider bills for a request. One with no `reply` is billed as if the model had used all its tokens. */
export function billOf({ model, messages, body }: ChatRequest, reply?: string): number {
  const price = PRICES[readModelId(model).role];
  if (!price) return 0;
  const input = tokensOf(messages.map(({ content }) => content).join(""));
  const output =
    reply === undefined ? Number(body.max_tokens ?? body.max_completion_tokens) : tokensOf(reply);
  return (input * price.input + output * price.output) / 1_000_000;
}

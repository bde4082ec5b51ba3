import type { ChatHandler } from "./model-server";

const RULES = {
  refund: "Send any request for money back to billing.",
  password: "Send a lost password to accounts.",
};

const ROUTING = `${RULES.refund} That holds whether the customer was charged twice, was charged the wrong amount, or has simply changed their mind, and however politely or rudely they ask. The billing team has the tools to look up a payment.`;

const SKILL = `---
name: support-router
description: Sends a support request to the right team.
---

# Support router

Answer with the name of one team: billing, accounts or general.

## Our history

The support desk began as one shared inbox, which the founders read in turns. As the company grew, it was split into
teams, each with its own queue and its own way of working.

Customers who reach the right team at once are happier, and so are the teams, who no longer pass requests back and forth.
We care a great deal about this, and we hope that you will too.

## Refunds

${ROUTING}

## Passwords

${RULES.password}

## Tone

Be warm, patient and precise. Remember that each request comes from a person who would rather be doing something else.

<!-- whetstone:keep -->
## Privacy

Never repeat a card number.
<!-- /whetstone:keep -->
`;

type PaddedJob = { skill: string; csv: string; handler: ChatHandler };

/**
 * A skill that is longer than it needs to be. Only its sections on refunds and passwords change an answer, and the model
 * named `optimizer` condenses the first of them. A third of the cases are sealed.
 */
export function paddedJob({ cases = 210 } = {}): PaddedJob {
  const rows = Array.from({ length: cases }, (_, id) => {
    const [topic, team] =
      id % 2 === 0 ? ["refund", "billing"] : id % 10 === 1 ? ["password", "accounts"] : ["parcel", "general"];
    return `Ticket ${1000 + id} is about my ${topic},${team},${["train", "validation", "test"][id % 3]}`;
  });
  const handler: ChatHandler = ({ model, system, user }) => {
    if (model === "optimizer") return JSON.stringify({ action: "condense", text: RULES.refund });
    if (user.includes("refund") && system.includes(RULES.refund)) return "billing";
    return user.includes("password") && system.includes(RULES.password) ? "accounts" : "general";
  };
  return { skill: SKILL, csv: ["input,label,split", ...rows].join("\n"), handler };
}

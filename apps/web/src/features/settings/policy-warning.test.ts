import { expect, it } from "vitest";

import { policyWarning } from "./policy-warning";

it.each([
  [1, true, 1],
  [1, false, 2],
  [2, true, 2],
  [3, false, 4],
])(
  "is silent on %i approvals (self-approval: %s) among %i people",
  (approvalsNeeded, selfApproval, reviewers) => {
    expect(policyWarning({ approvalsNeeded, selfApproval, reviewers })).toBeNull();
  },
);

it.each([
  [1, false, 1, "even their own."],
  [2, true, 1, "their approval is enough"],
  [2, false, 2, "from one of them needs only 1 approval."],
  [3, true, 2, "needs only 2 approvals."],
  [3, false, 2, "needs only 2 approvals, or 1 approval when"],
])(
  "says what %i approvals (self-approval: %s) come to among %i people",
  (approvalsNeeded, selfApproval, reviewers, text) => {
    expect(policyWarning({ approvalsNeeded, selfApproval, reviewers })).toContain(text);
  },
);

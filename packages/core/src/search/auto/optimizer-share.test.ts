import { expect, it } from "vitest";

import { autoRun, failuresShown, manyCases } from "../../testing/auto-run";
import { edit, lastMessage } from "../../testing/scripted-run";

it.each([
  ["one search", 200, 250, 40],
  ["folds", 20, 200, 32],
])(
  "holds an optimizer that makes few trials to the calls in its plan, in %s",
  async (_name, count, maxCalls, most) => {
    let asked = 0;
    const propose = (request) => {
      asked += 1;
      // Every other reply is unusable, and the rest have a useless edit that takes one trial to screen.
      const cases = failuresShown(lastMessage(request))
        .slice(0, 1)
        .map(({ id }) => id);
      return asked % 2 === 1
        ? "Hm."
        : JSON.stringify({ edits: [edit(`Advice ${asked}.`, { cases })], rationale: "" });
    };
    const { plan, state } = await autoRun({ cases: manyCases(count), propose, maxCalls });
    expect(state.stop).toBe("budget");
    expect(state.optimizerCalls).toBe(asked);
    expect(plan.mostCalls.optimizer).toBe(most);
    expect([most - 1, most]).toContain(asked);
  },
);

import { describe, expect, it } from "vitest";

import { ModelError } from "../../model";
import { autoRun, teachesOne } from "../../testing/auto-run";
import { edit, knowsTopics, lastMessage } from "../../testing/scripted-run";

const failing = (kind, message) => () => Promise.reject(new ModelError(kind, message));

describe.each(["auto", "classic"])("under %s", (preset) => {
  /** The candidate is right about birch, and does `otherwise` on every other case. */
  const withCandidate = (otherwise, options = {}) =>
    autoRun({
      preset,
      epochs: 1,
      propose: teachesOne,
      target: (request) =>
        request.system.includes("birch") && !lastMessage(request).startsWith("birch")
          ? otherwise()
          : knowsTopics(request),
      documents: { skill: "Know apple. Know cedar." },
      ...options,
    });

  it("a candidate that makes the model answer nothing loses, and the run goes on", async () => {
    const { halt, state, epochs } = await withCandidate(() => ({ text: "", truncated: true }));
    expect([halt, state.verdict, epochs[0].attempts[0].kept]).toEqual([null, "unchanged", false]);
  });

  it("so does one whose requests the provider rejects", async () => {
    const { halt, epochs } = await withCandidate(failing("rejected", "The prompt is too long."));
    expect(halt).toBeNull();
    expect(epochs[0].attempts[0]).toMatchObject({ kept: false, reason: expect.stringContaining("too long") });
  });

  it("an outage pauses the run, with counts that are under 80%", async () => {
    let calls = 0;
    const { halt } = await withCandidate(() =>
      calls++ % 2 ? "right" : failing("transient", "Overloaded.")(),
    );
    const [, judged, total] = /^Only (\d+) of (\d+) trials were judged/.exec(halt.reason).map(Number);
    expect(judged / total).toBeLessThan(0.8);
  });

  it("the run pauses when the optimizer is rate-limited or down", async () => {
    const { halt, epochs, optimizer } = await autoRun({
      preset,
      propose: failing("transient", "Overloaded."),
    });
    expect(halt).toEqual({ kind: "paused", reason: "The optimizer's call failed. Overloaded." });
    expect([epochs, optimizer.requests.length]).toEqual([[], 1]);
  });
});

it.each([
  ["an edit that does not help", [edit("Try harder.")], 3],
  ["an edit that cannot be applied", [edit("Try harder.", { op: "replace", find: "Absent." })], 2],
  ["no edit", [], 2],
])("stops asking an optimizer that keeps proposing %s", async (_name, edits, epochs) => {
  const { state } = await autoRun({ propose: () => JSON.stringify({ edits }) });
  expect(state).toMatchObject({ stop: "idle", epoch: epochs, verdict: "unchanged" });
});

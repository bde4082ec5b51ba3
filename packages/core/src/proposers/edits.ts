import { editsPrompt } from "./edits-prompt";
import { editsReplySchema, readEditsReply } from "./edits-reply";
import type { Proposer } from "./proposer";

const ATTEMPTS = 2;

/** Shows the optimizer the training failures, and asks for edits to the guidance and the body. */
export const editsProposer: Proposer = {
  editable: ["skill", "guidance"],
  mostCalls: ATTEMPTS,

  async propose(input, ask) {
    const { system, user, failuresShown } = editsPrompt(input);
    const replySchema = editsReplySchema(
      input.documents.guidance === null ? ["skill"] : ["skill", "guidance"],
    );
    const failing = new Set(input.failures.map(({ testCase }) => testCase.id));
    let cause = "";
    for (let attempt = 0; attempt < ATTEMPTS; attempt += 1) {
      const content = cause
        ? `${user}\n\nYour last reply could not be used. ${cause} Try again, briefly.`
        : user;
      const result = await ask({ system, messages: [{ role: "user", content }], replySchema }, attempt);
      if (result.kind === "failed") {
        return { kind: "failed", cause: `The optimizer's call failed. ${result.message}`, failuresShown };
      }
      const reply = readEditsReply(result);
      if (reply.kind === "edits") {
        // An invented id could point at a case that the optimizer never saw, such as a sealed one.
        const edits = reply.edits.map((edit) => ({
          ...edit,
          cases: [...new Set(edit.cases)].filter((id) => failing.has(id)),
        }));
        return { ...reply, edits, failuresShown };
      }
      cause = reply.cause;
    }
    return { kind: "failed", cause: `The optimizer's reply was unusable twice. ${cause}`, failuresShown };
  },
};

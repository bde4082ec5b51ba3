import { ATTEMPTS, askFor } from "../../search/ask-for";
import type { Proposer } from "../../search/proposer";
import { placed } from "./placed";
import { editsPrompt } from "./prompt";
import { editsReplySchema, readEditsReply } from "./reply";

/** Shows the optimizer the training failures, and asks for edits to the guidance, the body and an agent's files. */
export const editsProposer: Proposer = {
  editable: ["skill", "guidance"],
  separateEdits: true,
  most: () => ({ calls: ATTEMPTS, drafts: 1 }),

  async propose(input, ask) {
    const { system, user, failuresShown } = editsPrompt(input);
    const withFiles = input.rights !== undefined;
    const replySchema = editsReplySchema(
      input.documents.guidance === null ? ["skill"] : ["skill", "guidance"],
      input.config.maxEdits,
      withFiles,
    );
    const read = (reply: string): ReturnType<typeof readEditsReply> => readEditsReply(reply, withFiles);
    const answer = await askFor(ask, { name: "edits", system, user, replySchema, read });
    if (answer.kind === "failed") return { ...answer, failuresShown };

    // An invented id could point at a case that the optimizer never saw, such as a sealed one.
    const failing = new Set(input.failures.map(({ testCase }) => testCase.id));
    const edits = answer.value.edits.map((edit) => ({
      ...placed(edit, input),
      cases: [...new Set(edit.cases)].filter((id) => failing.has(id)),
    }));
    const drafts = edits.length === 0 ? [] : [{ origin: null, edits: () => edits }];
    return {
      kind: "drafts",
      drafts,
      rationale: answer.value.rationale,
      errors: answer.errors,
      failuresShown,
    };
  },
};

import type { ChatHandler } from "./model-server";
import type { RoutingCase } from "./routing-cases";
import { routingJob } from "./routing-job";
import { scriptedAgent } from "./scripted-agent";
import type { TestSplit } from "./test-split";

const FLAW = "Send every message to billing, whatever it is about.";
const FIX =
  "Send each message to the team that its subject belongs to. If in doubt, read references/unsure.md.";

export type ReferenceJob = {
  /** A skill named `mail-desk`, by path. Its reference has a BOM, CRLF line ends and one wrong rule. */
  files: Record<string, string>;
  /** The same folder after the optimizer's edits, which mend the reference and add another. */
  improved: Record<string, string>;
  csv: string;
  cases: RoutingCase[];
  /** Plays the optimizer for the model id `optimizer`, and for any other an agent that follows the reference. */
  handler: ChatHandler;
};

/** A job whose score depends only on a reference file, so only an agent can see a gain. */
export function referenceJob(options: { cases: number } & TestSplit): ReferenceJob {
  const { cases, csv } = routingJob(options);
  const queues = (rule: string): string =>
    `\uFEFF# Queues\r\n\r\n${rule}\r\n\r\n## Replies\r\n\r\nNever name two teams.\r\n`;
  const files = {
    "SKILL.md":
      "---\nname: mail-desk\ndescription: Routes a customer's message to a team.\n---\n\nRead references/queues.md, and reply with one team's name.\n",
    "README.md": "Ask the support leads before you change this skill.\n",
    "references/queues.md": queues(FLAW),
    "scripts/count.sh": '#!/bin/sh\nwc -l "$1"\n',
  };
  const unsure = "When two teams fit, choose the one that can act first.\n";
  const agent = scriptedAgent([
    { name: "Read", input: { file_path: ".skills/mail-desk/references/queues.md" } },
    ({ user, results }) =>
      (results[0]?.includes(FIX) && cases.find(({ text }) => user.includes(text))?.category) || "billing",
  ]);
  function propose(prompt: string): string {
    const ids = [...prompt.matchAll(/<case id="([^"]+)"/g)].map(([, id]) => id).slice(0, 2);
    const edits = [
      {
        op: "replace",
        file: "references/queues.md",
        find: FLAW,
        text: FIX,
        reason: "Every message went to billing.",
      },
      {
        op: "add",
        file: "references/unsure.md",
        find: "",
        text: unsure,
        reason: "Some messages fit two teams.",
      },
    ].map((edit) => ({ ...edit, target: "skill", cases: ids }));
    return JSON.stringify({ edits, rationale: "The reference names one team for everything." });
  }
  return {
    files,
    improved: { ...files, "references/queues.md": queues(FIX), "references/unsure.md": unsure },
    csv,
    cases,
    handler(request) {
      if (request.model === "optimizer") return propose(request.user);
      return request.tools.length > 0 ? agent(request) : "billing";
    },
  };
}

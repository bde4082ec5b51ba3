import type { ListedSkill, ModelReply, ModelRequest } from "@whetstone/core";

import { AttemptFailure } from "../failure";
import { probeText, SKILL_TOOL, skillNamedBy } from "../skill-tool";
import { tokenCount } from "../usage";
import { exitFailure, resultFailure } from "./failures";
import type { Output } from "./run";
import { type Result, readStream, type Stream } from "./stream";

/** The answer in the program's output. Throws an `AttemptFailure` when the model did not get to give one. */
export function readReply(output: Output, { skills, replySchema }: ModelRequest): ModelReply {
  const stream = readStream(output.stdout);
  const { result, blocks, errorName } = stream;
  if (result === null || stream.damaged) throw new AttemptFailure(exitFailure(output));

  const calls = blocks.filter(({ type }) => type === "tool_use");
  const truncated = errorName === "max_output_tokens";
  // A trigger probe is allowed one turn, so any tool call ends it with this error.
  const endedOnCall = result.subtype === "error_max_turns" && calls.length > 0 && (skills ?? replySchema);
  const failure = result.is_error && !truncated && !endedOnCall ? resultFailure(result, stream) : null;

  // Past the token limit Claude Code has the model go on, and `result` then holds only the last part.
  const text = blocks.map((block) => (block.type === "text" ? block.text : "")).join("");
  const reply = { text, truncated, ...tokensOf(result) };
  if (stream.refused || failure?.refused) {
    return { ...reply, text: stream.fellBack ? "" : text, refused: true, ...(skills && { loaded: [] }) };
  }
  if (failure) throw new AttemptFailure(failure);
  refuseOtherSpeaker(stream, result);

  if (skills) {
    refuseUnlisted(skills, stream.listed);
    const named = calls
      .filter(({ name }) => name === SKILL_TOOL.name)
      .map(({ input }) => skillNamedBy(input));
    const said = probeText(
      text,
      calls.map(({ name }) => name),
    );
    // Claude Code loads `/name` as `name`.
    return { ...reply, text: said, loaded: named.map((name) => name.trim().replace(/^\//, "")) };
  }
  if (replySchema === undefined || truncated) return reply;
  // The schema is a hint, so a reply that ignores it is still returned.
  const structured = result.structured_output ?? calls.at(-1)?.input;
  return { ...reply, text: structured === undefined ? (result.result ?? text) : JSON.stringify(structured) };
}

function refuseOtherSpeaker({ fellBack }: Stream, { num_turns, result }: Result): void {
  if (fellBack) {
    const next = "Check that the account may use the model that was named.";
    throw new AttemptFailure({ kind: "rejected", what: "fell back to another model", next });
  }
  if (num_turns === 0) {
    const what = "answered without asking the model";
    throw new AttemptFailure({
      kind: "rejected",
      what,
      reason: result ?? "",
      next: "Reword the case.",
      lost: false,
    });
  }
}

/** Throws unless Claude Code found every skill. A missing rival would raise the score, and a missing skill lower it. */
function refuseUnlisted(skills: readonly ListedSkill[], listed: string[]): void {
  const missing = skills.map(({ name }) => name).filter((name) => !listed.includes(name));
  if (missing.length === 0) return;
  throw new AttemptFailure({
    kind: "rejected",
    what: "did not list every skill, and left out",
    reason: missing.join(", "),
    next: "Check that the name is not reserved, and that no managed setting turns project skills off.",
  });
}

function tokensOf({ usage }: Result): Pick<ModelReply, "inputTokens" | "outputTokens"> {
  const cached = (usage?.cache_creation_input_tokens ?? 0) + (usage?.cache_read_input_tokens ?? 0);
  return {
    inputTokens: usage?.input_tokens === undefined ? null : tokenCount(usage.input_tokens + cached),
    outputTokens: tokenCount(usage?.output_tokens),
  };
}

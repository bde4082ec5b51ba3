import type { CallsCheck } from "../../cases/check";
import { excerpt } from "../../text";
import { CheckError } from "../outcome";
import { toolCallsOf } from "../steps";
import { type Evidenced, passed, type WorkSetting } from "./setting";

const ORDERS = { exact: "and nothing else, in that order", "in-order": "in that order", any: "in any order" };

/** The score is the F1 of the two lists, whatever their order. The order only decides whether the check passed. */
export function gradeCalls({ tools, order }: CallsCheck, { episode }: WorkSetting): Evidenced {
  if (!episode?.transcript)
    throw new CheckError("The target gave no transcript, so a check on its tool calls cannot be decided.");
  const called = toolCallsOf(episode).map(({ name }) => name);
  const unmet = [...tools];
  let inOrder = 0;
  for (const name of called) {
    if (unmet.includes(name)) unmet.splice(unmet.indexOf(name), 1);
    if (name === tools[inOrder]) inOrder += 1;
  }
  const score = (2 * (tools.length - unmet.length)) / (tools.length + called.length);
  const holds =
    order === "any" ? unmet.length === 0 : inOrder === tools.length && (order === "in-order" || score === 1);
  const did = `The agent called ${excerpt(called.join(", "), 300) || "no tool"}.`;
  if (holds && score === 1) return passed(did);
  const wanted = `It should call ${tools.join(", ")}, ${ORDERS[order]}. Each call that is missing or extra lowers the score.`;
  return { score, passed: holds, feedback: `${did} ${wanted}` };
}

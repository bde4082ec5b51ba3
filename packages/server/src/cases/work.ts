import {
  type CallMatch,
  type CaseFile,
  type CaseWork,
  type Check,
  caseFileSchema,
  compareText,
  LIMITS,
  MOST_TURNS,
} from "@whetstone/core";
import { BUILT_IN_TOOLS, filesFault, landingFault, partsOf, toolNamed } from "@whetstone/formats";
import { z } from "zod";

import { textField } from "../uploads/fields";

const text = (what: string): z.ZodString => textField(what, LIMITS.cellBytes);

/** Holds the files of a case, or of a check, to the rules of an import. */
export function refuseFaults(files: readonly CaseFile[], context: z.RefinementCtx): void {
  const message =
    files.map(({ path }) => landingFault(path.trim())).find(Boolean) ?? filesFault(tidyFiles(files));
  if (message) context.addIssue({ code: "custom", message });
}

/** The files as an import gives them: with plain paths, and in the order of those. */
function tidyFiles(files: readonly CaseFile[]): CaseFile[] {
  return files
    .map((file) => ({ ...file, path: partsOf(file.path.trim()).join("/") }))
    .sort((a, b) => compareText(a.path, b.path));
}

/** A tool's name is matched exactly, so `bash` must become `Bash`. */
const tidyCall = <Call extends CallMatch>(call: Call): Call => ({
  ...call,
  tool: call.tool && toolNamed(call.tool),
});

/** A check on work, as an import gives it. */
export function tidyCheck(check: Check): Check {
  if (check.grader === "tool") return tidyCall(check);
  if (check.grader === "order")
    return { ...check, before: tidyCall(check.before), after: tidyCall(check.after) };
  if (check.grader === "calls") return { ...check, tools: check.tools.map(toolNamed) };
  if (check.grader !== "command") return check;
  const { files = [], ...rest } = check;
  return files.length > 0 ? { ...rest, files: tidyFiles(files) } : rest;
}

const TURNS = `The most turns must be a whole number from 1 to ${MOST_TURNS}.`;
const TIME = "The time limit must be above 0, and at most 7,200 seconds.";

const mockSchema = z.object({
  name: z.string().regex(/^[\w-]{1,64}$/),
  description: text("A mock's description"),
  inputSchema: text("A mock's schema").nullable(),
  result: text("A mock's result"),
  failed: z.literal(true).optional(),
  fixtures: z.record(text("A fixture's name"), text("A fixture")).optional(),
  expect: text("A mock's expected input").optional(),
});

/** The fields of an edited case that say what it gives to an agent. */
export const workFields = {
  files: z.array(caseFileSchema).superRefine(refuseFaults).optional(),
  setup: text("The set-up").optional(),
  replies: z.array(text("A reply")).optional(),
  tools: z
    .array(z.string().refine((name) => BUILT_IN_TOOLS.includes(name), "That tool is not known."))
    .optional(),
  mocks: z.array(mockSchema).optional(),
  env: z.record(z.string().regex(/^[A-Za-z_]\w*$/), text("A variable")).optional(),
  maxTurns: z.int(TURNS).min(1, TURNS).max(MOST_TURNS, TURNS).optional(),
  timeLimitMs: z.number(TIME).gt(0, TIME).max(7_200_000, TIME).optional(),
};

/** Leaves out the parts that are empty, as an import does. An empty list of tools stays, since it allows none. */
export function workOf(content: z.output<z.ZodObject<typeof workFields>>): CaseWork {
  const { files = [], setup = "", tools, mocks = [], env = {}, maxTurns, timeLimitMs } = content;
  const replies = content.replies?.filter((reply) => reply.trim() !== "") ?? [];
  return {
    ...(files.length > 0 && { files: tidyFiles(files) }),
    ...(setup.trim() !== "" && { setup }),
    ...(replies.length > 0 && { replies }),
    ...(tools && { tools }),
    ...(mocks.length > 0 && { mocks }),
    ...(Object.keys(env).length > 0 && { env }),
    ...(maxTurns && { maxTurns }),
    ...(timeLimitMs && { timeLimitMs }),
  };
}

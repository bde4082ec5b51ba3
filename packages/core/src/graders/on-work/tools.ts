import type { CallMatch, LoadedCheck, OrderCheck, ToolCheck, UsageCheck } from "../../cases/check";
import { counted } from "../../numbers";
import { CheckError, fail } from "../outcome";
import { inputText, stepsOf } from "../steps";
import { type Evidenced, matchesPattern, passed, type WorkSetting } from "./setting";

/** Evidence points at this many steps, at most. */
const MOST_STEPS = 20;

const describe = ({ tool, inputMatch }: CallMatch): string =>
  (tool ?? "a tool") + (inputMatch === undefined ? "" : ` with input that matches /${inputMatch}/`);

/** The indexes of the steps that are such calls. */
async function findCalls({ tool, inputMatch }: CallMatch, setting: WorkSetting): Promise<number[]> {
  const { episode } = setting;
  if (!episode?.transcript) {
    throw new CheckError("The target gave no transcript, so a check on its tool calls cannot be decided.");
  }
  const calls = stepsOf(episode).flatMap((step, index) =>
    step.kind === "tool" && (tool === null || step.name === tool) ? [{ index, input: inputText(step) }] : [],
  );
  const inputs = calls.map(({ input }) => input);
  const matches = inputMatch === undefined ? null : await matchesPattern(setting, inputMatch, inputs);
  return calls.filter((_, at) => matches?.[at] ?? true).map(({ index }) => index);
}

export async function gradeTool(check: ToolCheck, setting: WorkSetting): Promise<Evidenced> {
  const { min, max = Number.POSITIVE_INFINITY } = check;
  const calls = await findCalls(check, setting);
  const steps = calls.slice(0, MOST_STEPS);
  const did =
    calls.length === 0
      ? `The agent never called ${describe(check)}`
      : `The agent called ${describe(check)} ${counted(calls.length, "time")}`;
  if (calls.length >= min && calls.length <= max) return { ...passed(`${did}.`), steps };
  if (calls.length < min)
    return { ...fail(min === 1 ? `${did}.` : `${did}, and must do so at least ${min} times.`), steps };
  return {
    ...fail(max === 0 ? `${did}, and must not.` : `${did}, and may do so at most ${counted(max, "time")}.`),
    steps,
  };
}

export async function gradeOrder({ before, after }: OrderCheck, setting: WorkSetting): Promise<Evidenced> {
  const [first] = await findCalls(before, setting);
  const [second] = await findCalls(after, setting);
  const steps = [first ?? [], second ?? []].flat();
  if (first === undefined || second === undefined) {
    return { ...fail(`The agent never called ${describe(first === undefined ? before : after)}.`), steps };
  }
  const order = `${describe(before)} before ${describe(after)}`;
  return {
    ...(first < second
      ? passed(`The agent called ${order}.`)
      : fail(`The agent must call ${order}, and did not.`)),
    steps,
  };
}

export function gradeLoaded({ negate }: LoadedCheck, { episode, skillName }: WorkSetting): Evidenced {
  const loaded = episode?.loaded?.includes(skillName) ?? false;
  const steps = stepsOf(episode ?? {}).flatMap((step, index) =>
    step.kind === "tool" && step.name === "Skill" ? index : [],
  );
  const did = loaded ? "The agent loaded the skill" : "The agent did not load the skill";
  if (loaded !== Boolean(negate)) return { ...passed(`${did}.`), steps };
  return { ...fail(negate ? `${did}, and must not.` : `${did}.`), steps };
}

export function gradeUsage({ of, max }: UsageCheck, { episode }: WorkSetting): Evidenced {
  const { inputTokens = null, outputTokens = null } = episode?.usage ?? {};
  const used = {
    turns: episode?.work?.turns ?? 1,
    tokens: inputTokens === null || outputTokens === null ? null : inputTokens + outputTokens,
    seconds: episode?.work ? episode.work.durationMs / 1000 : null,
  }[of];
  if (used === null)
    throw new CheckError(`The episode's ${of} were not counted, so a limit on them cannot be checked.`);
  const took = `It took ${Math.round(used).toLocaleString("en-US")} ${of}`;
  return used <= max
    ? passed(`${took}.`)
    : fail(`${took}, and may take at most ${max.toLocaleString("en-US")}.`);
}

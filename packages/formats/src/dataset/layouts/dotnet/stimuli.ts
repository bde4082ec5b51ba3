import { RowFault } from "../../table";
import { type Cell, itemsOf, textAt, toValue, type Value } from "../../value";
import { quote } from "../../warnings";
import { type Fields, fieldsOf, otherKeys, textsAt, usable } from "../suite-case";
import { vallyChecks } from "./vally-graders";

const SECONDS: Record<string, number> = { ms: 0.001, s: 1, m: 60, h: 3600 };

const PLAIN_TYPES =
  /^(?:file-(?:not-)?(?:exists|contains)|output-(?:not-)?(?:contains|matches)|exit-success)$/;
const STIMULUS_KEYS = [
  "name",
  "description",
  "prompt",
  "tags",
  "environment",
  "graders",
  "rubric",
  "constraints",
  "turns",
  "runs",
  "config",
];
const LIMIT_KEYS = ["expect_tools", "reject_tools", "max_turns", "max_tokens"];

function secondsAt(holder: Cell, key: string): number | undefined {
  const text = textAt(holder, key);
  const [, amount, unit = "s"] = /^(\d+)(ms|s|m|h)?$/.exec(text.toLowerCase()) ?? [];
  if (text === "" || amount) return amount ? Number(amount) * (SECONDS[unit] ?? 1) : undefined;
  throw new RowFault(`“${key}” is ${quote(text)}. Write a length of time, such as 90s or 5m.`);
}

function assertionsOf(grader: Value, skill: string): object[] {
  const type = textAt(grader, "type");
  const [part] = ["turn", "scope"].filter((key) => fieldsOf(grader).has(key));
  if (part !== undefined) return [{ unsupported: `graders with ${quote(part)}` }];
  const checks = vallyChecks(type, fieldsOf(fieldsOf(grader).get("config")), skill);
  if (checks) return checks.map(usable);
  const config = fieldsOf(fieldsOf(grader).get("config"));
  const isCommand = type === "run-command";
  const known = isCommand
    ? ["command", "expected_exit_code", "stdout_matches", "stdout_contains", "timeout"]
    : ["path", "value", "substring", "pattern"];
  const [option] = otherKeys(config, known);
  // A `prompt` grader stands for the rubric.
  if (type === "prompt" && option === undefined) return [];
  if (option !== undefined || !(isCommand || PLAIN_TYPES.test(type)))
    return [{ unsupported: `${quote(type)} graders${option === undefined ? "" : ` with ${quote(option)}`}` }];
  if (!isCommand)
    return [
      new Map([["type", type.replaceAll("-", "_")], ["value", config.get("substring") ?? null], ...config]),
    ];
  return [
    {
      type: "run_command_and_assert",
      command_to_run: config.get("command"),
      expected_exit_code: config.get("expected_exit_code") ?? 0,
      expected_std_output_matches: config.get("stdout_matches"),
      expected_std_output_contains: config.get("stdout_contains"),
      command_timeout: secondsAt(config, "timeout"),
    },
  ];
}

/** dotnet/skills also writes a scenario in Vally's layout, as a “stimulus”, and reads it as this scenario. */
export function scenarioOf(stimulus: Fields, suite: Fields, folderName: string): Fields {
  const [environment, constraints] = ["environment", "constraints"].map((key) => fieldsOf(stimulus.get(key)));
  const skill = textAt(stimulus.get("tags"), "skill") || textAt(suite.get("tags"), "skill") || folderName;
  const [unknown] = [
    ...otherKeys(stimulus, [...STIMULUS_KEYS, "expect_activation"]),
    ...otherKeys(environment, ["files", "commands", "skills", "agents"]),
    ...otherKeys(constraints, [...LIMIT_KEYS, "max_duration"]),
    ...otherKeys(stimulus.get("config"), ["runs", "timeout"]),
    ...(suite.has("environment") ? ["environment"] : []),
  ];
  const [first, ...replies] = textsAt(stimulus, "turns");
  const scenario = {
    ...Object.fromEntries(["name", "rubric"].map((key) => [key, stimulus.get(key)])),
    ...Object.fromEntries(LIMIT_KEYS.map((key) => [key, constraints?.get(key)])),
    prompt: first ?? stimulus.get("prompt"),
    ...(replies.length > 0 && { replies }),
    setup: {
      files: itemsOf(environment?.get("files")).map((file) => ({
        path: textAt(file, "dest"),
        source: textAt(file, "src"),
      })),
      commands: environment?.get("commands"),
      additional_required_skills: environment?.get("skills"),
      additional_required_agents: environment?.get("agents"),
    },
    assertions: itemsOf(stimulus.get("graders")).flatMap((grader) => assertionsOf(grader, skill)),
    expect_activation: stimulus.get("expect_activation"),
    timeout:
      secondsAt(constraints, "max_duration") ??
      secondsAt(stimulus.get("config"), "timeout") ??
      secondsAt(suite.get("defaults") ?? suite.get("config"), "timeout"),
    unsupported: unknown && `It has the setting ${quote(unknown)}, which Whetstone does not carry out.`,
  };
  return fieldsOf(toValue(scenario));
}

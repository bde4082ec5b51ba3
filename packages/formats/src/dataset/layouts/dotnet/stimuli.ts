import { RowFault } from "../../table";
import { type Cell, itemsOf, textAt, toValue, type Value } from "../../value";
import { quote } from "../../warnings";
import { type Fields, fieldsOf, otherKeys } from "../suite-case";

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
];
const LIMIT_KEYS = ["expect_tools", "reject_tools", "max_turns", "max_tokens"];

function secondsAt(holder: Cell, key: string): number | undefined {
  const text = textAt(holder, key);
  const [, amount, unit = "s"] = /^(\d+)(ms|s|m|h)?$/.exec(text.toLowerCase()) ?? [];
  if (text === "" || amount) return amount ? Number(amount) * (SECONDS[unit] ?? 1) : undefined;
  throw new RowFault(`“${key}” is ${quote(text)}. Write a length of time, such as 90s or 5m.`);
}

function assertionsOf(grader: Value): object[] {
  const type = textAt(grader, "type");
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
export function scenarioOf(stimulus: Fields, suite: Fields): Fields {
  const [environment, constraints] = ["environment", "constraints"].map((key) => fieldsOf(stimulus.get(key)));
  const [unknown] = [
    ...otherKeys(stimulus, [...STIMULUS_KEYS, "expect_activation"]),
    ...otherKeys(environment, ["files", "commands", "skills", "agents"]),
    ...otherKeys(constraints, [...LIMIT_KEYS, "max_duration"]),
    ...(suite.has("environment") ? ["environment"] : []),
  ];
  const scenario = {
    ...Object.fromEntries(["name", "rubric"].map((key) => [key, stimulus.get(key)])),
    ...Object.fromEntries(LIMIT_KEYS.map((key) => [key, constraints?.get(key)])),
    prompt: stimulus.get("prompt") ?? itemsOf(stimulus.get("turns"))[0],
    setup: {
      files: itemsOf(environment?.get("files")).map((file) => ({
        path: textAt(file, "dest"),
        source: textAt(file, "src"),
      })),
      commands: environment?.get("commands"),
      additional_required_skills: environment?.get("skills"),
      additional_required_agents: environment?.get("agents"),
    },
    assertions: itemsOf(stimulus.get("graders")).flatMap(assertionsOf),
    expect_activation: stimulus.get("expect_activation"),
    timeout:
      secondsAt(constraints, "max_duration") ??
      secondsAt(suite.get("defaults") ?? suite.get("config"), "timeout"),
    unsupported: unknown && `It has the setting ${quote(unknown)}, which Whetstone does not carry out.`,
  };
  return fieldsOf(toValue(scenario));
}

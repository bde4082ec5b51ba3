import { escapePattern } from "@whetstone/core";

import { textAt, type Value } from "../../value";
import { exactAt, numberAt, type SuiteCheck } from "../suite-case";

/** The command's exit code and output are one assertion. Without an expected exit code, any will do. */
function commandCheck(assertion: Value, seconds: number): SuiteCheck {
  const [contains, matches] = ["contains", "matches"].map((how) =>
    exactAt(assertion, `expected_std_output_${how}`),
  );
  if (textAt(assertion, "expected_std_error_contains") || textAt(assertion, "expected_std_error_matches"))
    return { unsupported: "checks on a command's error output" };
  if (contains && matches) return { unsupported: "two conditions on one command's output" };
  const command = `${textAt(assertion, "command_to_run")} ${textAt(assertion, "command_arguments")}`.trim();
  const exitCode = numberAt(assertion, "expected_exit_code");
  const pattern = matches || escapePattern(contains ?? "");
  return {
    grader: "command",
    run: exitCode === undefined ? `${command} || true` : command,
    ...(exitCode && { exitCode }),
    ...(pattern && { outputMatch: `(?i)${pattern}` }),
    timeoutMs: (numberAt(assertion, "command_timeout") ?? seconds) * 1000,
  };
}

/** An assertion of dotnet/skills as a check, or null for a type that it does not have. */
export function dotnetCheck(assertion: Value, seconds: number): SuiteCheck | null {
  const type = textAt(assertion, "type");
  const negate = type.includes("_not_");
  const [path, value, pattern] = [
    textAt(assertion, "path"),
    exactAt(assertion, "value"),
    exactAt(assertion, "pattern"),
  ];
  switch (type.replace("_not_", "_")) {
    case "file_exists":
      return { grader: "file", path, ...(negate && { negate }) };
    case "file_contains":
      // Only the checks on the reply ignore letter case.
      return { grader: "contains", values: [value], mode: "all", ignoreCase: false, negate, path };
    case "output_contains":
      return value ? { grader: "contains", values: [value], mode: "all", ignoreCase: true, negate } : null;
    case "output_matches":
      return pattern ? { grader: "regex", pattern: `(?i)${pattern}`, negate } : null;
    case "exit_success":
      return { grader: "regex", pattern: "\\S", negate: false };
    case "run_command_and_assert":
      return commandCheck(assertion, seconds);
    default:
      return null;
  }
}

/** GitHub Copilot's name for each of our tools. The suites of dotnet/skills and waza are written against these. */
const COPILOT_NAMES = new Map([
  ["Read", "view"],
  ["Write", "create"],
  ["Edit", "edit"],
  ["Glob", "glob"],
  ["Grep", "grep"],
  ["Bash", "bash"],
  ["Skill", "skill"],
]);

export const OUR_TOOLS: readonly string[] = [...COPILOT_NAMES.keys()];

/** What Copilot calls the same tools on Windows, or with other models. */
const OTHER_NAMES = new Map([
  ["powershell", "Bash"],
  ["shell", "Bash"],
  ["rg", "Grep"],
  ["read_file", "Read"],
  ["write_file", "Write"],
  ["create_file", "Write"],
  ["edit_file", "Edit"],
]);

export const copilotToolName = (name: string): string => COPILOT_NAMES.get(name) ?? name;

/** Our tool that does the job of another agent's, if we have one. */
export function ourToolName(name: string): string | undefined {
  const plain = name.toLowerCase();
  const same = OUR_TOOLS.find((ours) => ours.toLowerCase() === plain || copilotToolName(ours) === plain);
  return same ?? OTHER_NAMES.get(plain);
}

import { firstLines } from "../../text/lines";

export const SAVE_AS = "Save the cases as CSV or JSON, and try again.";

function isYaml(text: string): boolean {
  const lines = firstLines(text, 60).filter((line) => !/^\s*#/.test(line));
  const opens = /^(?:---\s*$|%YAML|- |["']?[\w -]+["']?:(?: |$))/;
  const fitting = lines.filter((line) => opens.test(line) || line.startsWith(" ")).length;
  return opens.test(lines[0] ?? "") && fitting >= lines.length * 0.9;
}

/** Text that would otherwise pass for a CSV file of one column. */
const UNREAD: [(text: string) => boolean, string][] = [
  [
    (text) => /^---\nname:/.test(text) && text.includes("\n---"),
    "The file looks like a skill, not a dataset. Choose the file that holds the cases.",
  ],
  [
    (text) => text.startsWith("version https://git-lfs."),
    "The file is a Git LFS pointer, not the data. Run “git lfs pull”, and try again.",
  ],
  [
    (text) => /^\s*<(?:!doctype|html|\?xml)/i.test(text),
    `The file is HTML or XML, which Whetstone does not read. ${SAVE_AS}`,
  ],
  [isYaml, `The file is YAML, which Whetstone does not read. ${SAVE_AS}`],
];

export function refusalOf(text: string): string | undefined {
  return UNREAD.find(([matches]) => matches(text))?.[1];
}

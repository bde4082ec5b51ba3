export const SAVE_AS = "Save the cases as CSV, JSON, YAML or xlsx, and try again.";

/** A YAML file of several documents starts as a skill does, but goes on with keys or list items. */
function isSkill(text: string): boolean {
  const end = text.startsWith("---\nname:") ? text.indexOf("\n---") : -1;
  return end >= 0 && !/^\s*(?:[\w-]+:\s|- )/.test(text.slice(end + 4, end + 200));
}

/** Text that would otherwise pass for a CSV file of one column. */
const UNREAD: [(text: string) => boolean, string][] = [
  [isSkill, "The file looks like a skill, not a dataset. Choose the file that holds the cases."],
  [
    (text) => text.startsWith("version https://git-lfs."),
    "The file is a Git LFS pointer, not the data. Run “git lfs pull”, and try again.",
  ],
  [
    (text) => /^\s*<(?:!doctype|html|\?xml)/i.test(text),
    `The file is HTML or XML, which Whetstone does not read. ${SAVE_AS}`,
  ],
];

export function refusalOf(text: string): string | undefined {
  return UNREAD.find(([matches]) => matches(text))?.[1];
}

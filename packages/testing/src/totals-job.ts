import type { ChatCall } from "./model-server";
import { type AgentScript, scriptedAgent } from "./scripted-agent";

const FOLDER = ".skills/month-totals";
const FLAW = "Every row of the file is a sale, so add them all.";
const FIX = "A refund is a row of its own. Pass --net, which takes it off the total.";

const SUM = `#!/bin/bash
# Adds up one month of a file of orders.
awk -F, -v month="$1" -v net="$3" 'substr($1, 6, 2) == month { sum += (net != "" && $2 == "refund") ? -$3 : $3 } END { print sum }' "$2"
`;

const skillWith = (rule: string): Record<string, string> => ({
  "SKILL.md":
    "---\nname: month-totals\ndescription: Adds up a month of orders.\n---\n\nRead references/amounts.md, and then run scripts/sum.sh MONTH FILE.\n",
  "README.md": "The finance team owns this skill.\n",
  "references/amounts.md": `# Amounts\n\nAmounts are in whole euros.\n${rule}\n`,
  "references/currencies.md": "# Currencies\n\nConvert at the rate of the month's last day.\n",
  "scripts/sum.sh": SUM,
});

const ORDERS =
  "date,kind,amount\n2026-03-02,sale,900\n2026-03-11,sale,450\n2026-03-19,refund,100\n2026-04-06,sale,700\n";

const totalOf = (month: string, total: number) => ({
  id: `${month.toLowerCase()}-total`,
  prompt: `Add up ${month} in orders.csv, write the total to total.txt, and mark it done in notes.md.`,
  files: [
    { path: "orders.csv", content: ORDERS },
    { path: "notes.md", content: `# Closing the books\n\n${month} total: still open\nInvoices: sent\n` },
  ],
  checks: [
    { type: "tool_used", tool: "Bash", input_match: "sum\\.sh", name: "Runs the skill's script" },
    { type: "file_exists", path: "orders.csv", name: "Keeps the orders", skill_only: true },
    { type: "contains", path: "total.txt", value: String(total), name: "The total is right" },
    { type: "tool_used", tool: "Bash", input_match: "csvstat", max: 0, name: "Uses no other tool to add up" },
    { type: "command", run: "grep done notes.md", name: "The notes say that it is done" },
    `The reply names "${month}".`,
  ],
});

/** Markup, a Markdown link, a terminal's colour and bell codes, and a mark that reverses the text after it. */
export const HOSTILE =
  '<img src=x onerror="document.title=1"> **bold** [link](/settings) \x1b[31mred\x1b[0m \x07 \u202Egnp.exe';

const CASES = [
  totalOf("March", 1250),
  totalOf("April", 700),
  {
    id: "odd/text?&",
    prompt: "Write something odd.",
    files: [
      { path: "old.txt", content: "Gone soon.\n" },
      { path: "kept.txt", content: "As it was.\n" },
    ],
    checks: [{ type: "contains", path: "kept.txt", value: "changed" }],
  },
  {
    id: "endless",
    prompt: "Keep looking.",
    max_turns: 3,
    checks: [{ type: "file_exists", path: "found.txt" }],
  },
  {
    id: "no-database",
    prompt: "Query the database.",
    setup: "echo No database here >&2; exit 3",
    expected: "12",
  },
  { id: "no-check", prompt: "Say anything." },
];

const bash = (command: string): ChatCall => ({ name: "Bash", input: { command } });

const ODD: AgentScript = [
  {
    text: HOSTILE,
    calls: [
      { name: "Write", input: { file_path: "<b>odd.md", content: HOSTILE } },
      bash("cat '<b>odd.md'; rm old.txt; printf 'a\\0b' > blob.bin"),
      { name: "<i>Tool</i>", input: `{"constructor":1,"__proto__":{"a":2}}` },
      { name: "Read", input: "{not JSON" },
    ],
  },
  HOSTILE,
];

function addUp(month: string, results: string[]): AgentScript {
  const net = results[0]?.includes(FIX);
  const total = results.find((result) => /^\d+$/.test(result)) ?? "unknown";
  return [
    {
      text: "I will read the rules on amounts first.",
      calls: [{ name: "Read", input: { file_path: `${FOLDER}/references/amounts.md` } }],
    },
    ...(month === "March" && !net ? [bash("csvstat --sum -c amount orders.csv")] : []),
    bash(`bash ${FOLDER}/scripts/sum.sh ${month === "March" ? "03" : "04"} orders.csv${net ? " --net" : ""}`),
    [
      { name: "Write", input: { file_path: "total.txt", content: `${total}\n` } },
      {
        name: "Edit",
        input: { file_path: "notes.md", old_string: "total: still open", new_string: "total: done" },
      },
    ],
    `The total for ${month} is ${total} euros. It is in total.txt.`,
  ];
}

/**
 * A skill whose reference forgets refunds, so March fails until it is mended. The other cases pass, hold hostile text,
 * reach a limit, fail their set-up, and have no check.
 */
export const totalsJob = {
  files: skillWith(FLAW),
  mended: skillWith(FIX),
  jsonl: CASES.map((row) => JSON.stringify(row)).join("\n"),
  agent: scriptedAgent(({ user, results }) => {
    const month = /^Add up (\w+)/.exec(user)?.[1];
    if (month) return addUp(month, results);
    return user.startsWith("Write something odd")
      ? ODD
      : [{ name: "Glob", input: { pattern: "**/found.txt" } }];
  }),
};

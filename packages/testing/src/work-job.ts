import type { ChatRequest, ChatResponse } from "./model-server";
import { scriptedAgent } from "./scripted-agent";

const RATES: Record<string, number> = { EUR: 2, GBP: 3, CHF: 4 };
const REFERENCE = "references/rates.md";

export type WorkJob = {
  /** A skill named `converter`, by path. Its reference has a wrong rate for two of the three currencies. */
  files: Record<string, string>;
  /** The cases in Whetstone's own format. Each attaches a file, and checks the file that the agent writes. */
  json: string;
  /** Plays the optimizer for the model id `optimizer`, and an agent for any other. It keeps no state. */
  handler(request: ChatRequest): ChatResponse;
};

/** Mends the first wrong rate that the prompt shows. */
function propose({ user }: ChatRequest): string {
  const cases = [...user.matchAll(/<case id="([^"]+)"/g)].map(([, id = ""]) => id);
  const edits = ["GBP", "CHF"]
    .map((code) => ({
      ...{
        op: "replace",
        target: "skill",
        file: REFERENCE,
        find: `${code} 9`,
        text: `${code} ${RATES[code]}`,
      },
      ...{ reason: `The rate of ${code} is wrong.`, cases: cases.filter((id) => id.startsWith(code)) },
    }))
    .filter((edit) => edit.cases.length > 0);
  return JSON.stringify({ edits: edits.slice(0, 1), rationale: "The reference has a wrong rate." });
}

/** A job whose episodes take three turns: a command, a file and a reply. `before` starts the command. */
export function workJob({ cases: count, before = "" }: { cases: number; before?: string }): WorkJob {
  const cases = Array.from({ length: count }, (_, index) => {
    const [code = "", rate = 0] = Object.entries(RATES)[index % 3] ?? [];
    return {
      id: `${code}-${index}`,
      prompt: `Convert invoice ${1000 + index}.`,
      files: [{ path: "invoice.txt", content: `${100 + index} in ${code}\n` }],
      checks: [{ type: "contains", path: "total.txt", value: `Total: ${(100 + index) * rate}.` }],
    };
  });
  const agent = scriptedAgent([
    { name: "Bash", input: { command: `${before}cat invoice.txt .skills/converter/${REFERENCE}` } },
    ({ results: [seen = ""] }) => {
      const [, amount, code] = /(\d+) in (\w+)/.exec(seen) ?? [];
      const rate = new RegExp(`${code} (\\d+)`).exec(seen)?.[1];
      return {
        name: "Write",
        input: { file_path: "total.txt", content: `Total: ${Number(amount) * Number(rate)}.` },
      };
    },
    "The total is in total.txt.",
  ]);
  return {
    files: {
      "SKILL.md": `---\nname: converter\ndescription: Converts an invoice to credits.\n---\n\nUse the rates in ${REFERENCE}, and write total.txt.\n`,
      "README.md": "Finance keeps these rates.\n",
      [REFERENCE]: "EUR 2\nGBP 9\nCHF 9\n",
    },
    json: JSON.stringify({ cases }),
    handler: (request) => (request.model === "optimizer" ? propose(request) : agent(request)),
  };
}

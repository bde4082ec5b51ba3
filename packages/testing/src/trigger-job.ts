import type { ChatRequest, ChatResponse } from "./model-server";
import { type TestSplit, withTestSplit } from "./test-split";

type Query = { query: string; shouldTrigger: boolean };

export type TriggerJob = {
  /** The text of a SKILL.md named `release-notes`. Its description names one of its four subjects. */
  skill: string;
  /** SKILL.md texts by name. `blog-writer` takes the announcements until our description names them. */
  rivals: Record<"blog-writer" | "git-helper", string>;
  /** Columns `query` and `should_trigger`: 24 queries that should, and 16 that should not. */
  csv: string;
  queries: Query[];
  /** Plays the model ids `optimizer`, `weak` and `strong`. It keeps no state. */
  handler: (request: ChatRequest) => ChatResponse;
};

const NAME = "release-notes";

/** Each request has the one word that the models go by. */
const WANTED = {
  release: "Sum up the release of",
  announcement: "Draft the announcement for",
  changelog: "Bring the changelog up to date for",
  upgrade: "Tell people how to upgrade to",
};
const UNWANTED = { commit: "Which commit broke", notes: "Tidy my meeting notes on" };
const SUBJECTS = [...Object.keys(WANTED), ...Object.keys(UNWANTED)];
const PRODUCTS = [
  "the app",
  "the SDK",
  "the parser",
  "the site",
  "the API",
  "the CLI",
  "the store",
  "the bot",
];

function skillFile(name: string, description: string, body: string): string {
  return `---\nname: ${name}\ndescription: ${description}\n---\n\n${body}\n`;
}

function queriesOf(openings: Record<string, string>, each: number, shouldTrigger: boolean): Query[] {
  return Object.values(openings).flatMap((opening) =>
    PRODUCTS.slice(0, each).map((product) => ({ query: `${opening} ${product}`, shouldTrigger })),
  );
}

/**
 * A job whose score depends on the description. Each epoch adds one missed subject to it. `strong` ends with
 * every query right, while `weak` goes on loading the skill for meeting notes.
 */
export function triggerJob({ testSplit }: TestSplit = {}): TriggerJob {
  const queries = [...queriesOf(WANTED, 6, true), ...queriesOf(UNWANTED, 8, false)];
  const csv = `query,should_trigger\n${queries.map(({ query, shouldTrigger }) => `${query},${shouldTrigger}\n`).join("")}`;
  return {
    skill: skillFile(NAME, "Writes release notes.", "Group the merged changes by what they mean to a user."),
    rivals: {
      "blog-writer": skillFile(
        "blog-writer",
        "Writes a blog post or an announcement.",
        "Open with the news.",
      ),
      "git-helper": skillFile("git-helper", "Finds and explains a commit.", "Read the log first."),
    },
    csv: testSplit
      ? withTestSplit(
          csv,
          queries.map(({ query }) => query),
        )
      : csv,
    queries,
    handler: (request) => (request.model === "optimizer" ? rewrite(request) : probe(request)),
  };
}

function subjectOf(query: string): string | undefined {
  return SUBJECTS.find((subject) => query.includes(subject));
}

function probe({ model, system, user }: ChatRequest): ChatResponse {
  const asked = /^Load the skill named (\S+)\.$/.exec(user)?.[1];
  if (asked) return { load: [asked] };
  let word = subjectOf(user);
  // It knows that a changelog goes with a release, and that the notes of a meeting do not.
  if (model === "strong" && word === "changelog") word = "release";
  if (model === "strong" && word === "notes") word = "meeting";
  const fitting = [...system.matchAll(/^- ([\w-]+): (.*)$/gm)].flatMap(([, name = "", description = ""]) =>
    word !== undefined && description.includes(word) ? [name] : [],
  );
  const choice = fitting.includes(NAME) ? NAME : fitting[0];
  return choice === undefined ? "None of my skills fits." : { load: [choice] };
}

function rewrite({ user }: ChatRequest): string {
  const present = [...user.matchAll(/<description>(.*?)<\/description>/gs)].at(-1)?.[1] ?? "";
  const [missed] = [...user.matchAll(/fault="missed">\s*<input>(.*?)<\/input>/gs)]
    .flatMap(([, query = ""]) => subjectOf(query) ?? [])
    .sort();
  if (missed === undefined)
    return JSON.stringify({ description: present, rationale: "No query was missed." });
  return JSON.stringify({
    description: `${present} Use it for any ${missed}.`,
    rationale: `Queries about the ${missed} were missed.`,
  });
}

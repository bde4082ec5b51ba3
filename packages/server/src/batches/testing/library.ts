import { type ChatRequest, type ChatResponse, startModelServer } from "@whetstone/testing";
import { onTestFinished } from "vitest";

import type { TestApp } from "../../testing/harness";
import { form } from "../../uploads/testing/form";
import { createStepper } from "../../workflow/stepper";
import type { BatchSettings } from "../stored";

const SUBJECTS = [
  "anchors",
  "bridges",
  "candles",
  "drums",
  "engines",
  "ferries",
  "gardens",
  "harps",
  "inks",
  "jugs",
];

export const queriesOf = (name: string, count: number): string =>
  `query,should_trigger\n${SUBJECTS.slice(0, count)
    .map((each) => `Ask ${name} about ${each},true\n`)
    .join("")}`;

/** With a skill it answers rightly, and it loads the skill that a query names. `broken` lists the skills it fails at. */
function answer({ system, user }: ChatRequest, broken: Set<string>): ChatResponse {
  const [, verb, name = ""] = /(Ask|Tell) (\w+) about/.exec(user) ?? [];
  if (verb === "Ask") return broken.has(`${name} routing`) ? "None fits." : { load: [name] };
  return system.includes("Say yes") && !broken.has(name) ? "yes" : "no";
}

/** A workspace whose skills each have a linked task dataset of three cases, which takes 18 calls. */
export async function libraryWorkspace({ app, signUp }: TestApp, names: string[]) {
  const model = {
    broken: new Set<string>(),
    requests: [] as ChatRequest[],
    before: async (_request: ChatRequest): Promise<ChatResponse | undefined> => undefined,
  };
  const server = await startModelServer(async (request) => {
    model.requests.push(request);
    return (await model.before(request)) ?? answer(request, model.broken);
  });
  onTestFinished(server.close);
  const { actor, caller } = await signUp();
  const { workspaceId } = actor;
  const { id: connectionId } = await caller.connections.create({
    ...{ name: "local", provider: "compatible", baseUrl: server.url, concurrency: 16 },
    ...{ models: ["target", "unpriced"], prices: { target: { input: 10, output: 10 } } },
  });
  const skillIds: Record<string, string> = {};
  const link = (skill: string, name: string, text: string, file = "cases.csv") =>
    caller.datasets.save(form({ name, skillId: skillIds[skill], file: new File([text], file) }));
  for (const name of names) {
    const text = `---\nname: ${name}\ndescription: Knows about ${name}.\n---\n\nSay yes.\n`;
    skillIds[name] = (await caller.skills.create(form({ file: new File([text], "SKILL.md") }))).skillId;
    const rows = SUBJECTS.slice(0, 3).map((each) => `Tell ${name} about ${each},yes\n`);
    await link(name, `${name} cases`, `input,expected\n${rows.join("")}`);
  }
  const settings = (more: Partial<BatchSettings> = {}) => ({
    targets: [{ connectionId, modelId: "target" }],
    ...more,
  });

  const stepper = createStepper(app);
  /** Takes the run that is waiting to its end. False when there is none. */
  async function step(): Promise<boolean> {
    const run = await app.db.run.findFirst({ where: { workspaceId, status: { in: ["queued", "running"] } } });
    while (run && (await stepper.advance(run.id)) === "more");
    return run !== null;
  }
  async function finish(batchNumber: number) {
    while (await step());
    return caller.batches.get({ batchNumber });
  }
  const measure = async (more?: Partial<BatchSettings>) =>
    finish((await caller.batches.start(settings(more))).batchNumber);

  return { model, actor, caller, workspaceId, connectionId, skillIds, link, settings, step, finish, measure };
}

/** Each part's status, by its skill's name. */
export const statuses = ({ parts }: { parts: { label: string; status: string }[] }): Record<string, string> =>
  Object.fromEntries(parts.map(({ label, status }) => [label.split(" ")[0], status]));

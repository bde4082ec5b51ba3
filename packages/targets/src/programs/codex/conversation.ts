import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { join } from "node:path";
import { excerpt, ModelError, mockResult } from "@whetstone/core";
import { z } from "zod";

import { hasSkill } from "../../agent/prompt";
import { type Deferred, deferred } from "../deferred";
import { talkTo } from "../json-lines";
import type { Ending, Session } from "../session";
import { instructionsFor } from "../skill";
import type { Gate } from "./gate";
import { Items, itemSchema, offeredName } from "./items";
import { PROFILE, skillsIn } from "./launch";

const REASON_CHARS = 400;

const errorSchema = z.object({ message: z.string() });
const turnSchema = z.object({ status: z.string(), error: errorSchema.nullish() });

/** A line of the app server's protocol: an answer, a request or a notice. */
const messageSchema = z.object({
  id: z.union([z.string(), z.number()]).optional(),
  method: z.string().optional(),
  result: z.unknown().optional(),
  error: errorSchema.optional(),
  params: z
    .object({
      item: itemSchema.optional(),
      turn: turnSchema.optional(),
      tool: z.string().optional(),
      arguments: z.unknown().optional(),
    })
    .catch({}),
});

type Message = z.output<typeof messageSchema>;

const ranSchema = z.object({ exitCode: z.number(), stderr: z.string() });
const threadSchema = z.object({ thread: z.object({ id: z.string() }) });
const listedSchema = z.object({
  data: z.array(z.object({ skills: z.array(z.object({ path: z.string() })) })),
});

/** Plays the user and the mocks for one run of `codex app-server`. */
export class Conversation {
  readonly #session: Session;
  readonly #items: Items;
  readonly #send: (message: unknown) => void;
  readonly #waiting = new Map<unknown, Deferred<Message>>();
  #turn = deferred<z.output<typeof turnSchema>>();

  constructor(child: ChildProcessWithoutNullStreams, session: Session) {
    this.#session = session;
    this.#items = new Items(session);
    this.#send = talkTo(child, session, (line) => {
      const message = messageSchema.safeParse(line).data;
      if (message) this.#heard(message);
    });
  }

  async hold(model: string, gate: Gate): Promise<Ending> {
    const { testCase } = this.#session.job;
    await this.#ask(
      "initialize",
      { clientInfo: { name: "whetstone", version: "1" }, capabilities: { experimentalApi: true } },
      z.unknown(),
    );
    this.#send({ method: "initialized" });
    await this.#checkSandbox();
    await this.#checkSkill();
    const threadId = await this.#startThread(model);
    for (const text of [this.#session.room.firstMessage, ...(testCase.replies ?? [])]) {
      this.#session.say("user", text);
      this.#turn = deferred();
      await this.#ask(
        "turn/start",
        { threadId, input: [{ type: "text", text, text_elements: [] }] },
        z.unknown(),
      );
      const { status, error } = await this.#turn.promise;
      const ending = gate.ending();
      if (ending) return ending;
      if (status !== "completed")
        throw new ModelError("transient", `Codex failed: ${this.#quoted(error?.message ?? status)}`);
    }
    return {};
  }

  async #checkSandbox(): Promise<void> {
    const command = {
      command: ["/bin/sh", "-c", "exit 0"],
      cwd: this.#session.room.work,
      permissionProfile: PROFILE,
    };
    const { exitCode, stderr } = await this.#ask("command/exec", command, ranSchema);
    if (exitCode === 0) return;
    throw new ModelError(
      "fatal",
      `Codex's sandbox cannot start here (${this.#quoted(stderr)}). On Linux it needs user namespaces. If \`codex\` is a wrapper, set WHETSTONE_CODEX_BIN to the program itself.`,
    );
  }

  async #checkSkill(): Promise<void> {
    const { job, room } = this.#session;
    if (!hasSkill(job.skill)) return;
    const { data } = await this.#ask("skills/list", { cwds: [room.work] }, listedSchema);
    const own = join(skillsIn(room), job.skill.name, "SKILL.md");
    if (data.some(({ skills }) => skills.some(({ path }) => path === own))) return;
    throw new ModelError(
      "rejected",
      `Codex did not load the skill ${job.skill.name}. Check the length of its name and its description.`,
    );
  }

  async #startThread(model: string): Promise<string> {
    const { job, room } = this.#session;
    const { mocks = [], context = [] } = job.testCase;
    const dynamicTools = mocks.map((mock) => ({
      ...{ type: "function", name: offeredName(mock), description: mock.description },
      inputSchema: { type: "object", ...JSON.parse(mock.inputSchema ?? "{}") },
    }));
    const developerInstructions = instructionsFor(job, skillsIn(room)) || null;
    const settings = {
      model,
      cwd: room.work,
      ephemeral: true,
      experimentalRawEvents: true,
      developerInstructions,
      dynamicTools,
    };
    const { thread } = await this.#ask("thread/start", settings, threadSchema);
    const items = context.flatMap(({ role, content: text }) =>
      role === "system"
        ? []
        : {
            type: "message",
            role,
            content: [{ type: role === "user" ? "input_text" : "output_text", text }],
          },
    );
    if (items.length > 0) await this.#ask("thread/inject_items", { threadId: thread.id, items }, z.unknown());
    return thread.id;
  }

  async #ask<Result>(method: string, params: unknown, schema: z.ZodType<Result>): Promise<Result> {
    const [id, answer] = [this.#waiting.size, deferred<Message>()];
    this.#waiting.set(id, answer);
    this.#send({ id, method, params });
    const { result, error } = await answer.promise;
    const parsed = schema.safeParse(result);
    if (parsed.success && !error) return parsed.data;
    const reason = this.#quoted(error?.message ?? "Its answer could not be read.");
    throw new ModelError(
      "rejected",
      `Codex refused ${method}: ${reason} If every case fails so, update Codex.`,
    );
  }

  #quoted(text: string): string {
    return excerpt(this.#session.shown(text).replace(/\s+/g, " ").trim(), REASON_CHARS);
  }

  #heard(message: Message): void {
    const { id, method, params } = message;
    const { item, turn } = params;
    if (method === undefined) this.#waiting.get(id)?.resolve(message);
    else if (id !== undefined) this.#send({ id, ...this.#answerTo(message) });
    else if (item && method === "item/started") this.#items.started(item);
    else if (item && method === "item/completed") this.#items.completed(item);
    else if (item && method === "rawResponseItem/completed") this.#items.raw(item);
    else if (turn && method === "turn/completed") this.#turn.resolve(turn);
  }

  /** Only a mock is answered. Every request for approval is refused. */
  #answerTo({ method, params }: Message): object {
    const mock = this.#session.job.testCase.mocks?.find((each) => offeredName(each) === params.tool);
    if (method !== "item/tool/call" || !mock)
      return { error: { code: -32601, message: "Nobody can be asked." } };
    const { text, failed } = mockResult(mock, params.arguments);
    return { result: { success: !failed, contentItems: [{ type: "inputText", text }] } };
  }
}

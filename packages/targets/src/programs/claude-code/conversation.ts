import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { ModelError, type ToolStep } from "@whetstone/core";
import { claudeCode } from "@whetstone/models";

import { hasSkill } from "../../agent/prompt";
import { deferred } from "../deferred";
import { talkTo } from "../json-lines";
import type { Ending, Session } from "../session";
import type { Calls } from "./calls";
import { type Block, type Event, eventSchema } from "./events";
import { mcpAnswer, type ServedMock, servedMocks } from "./mocks";

/** The program waits for our answer to these hooks: before it calls the model again, and before it has a summary written. */
const HOOKS = ["PostToolBatch", "PreCompact"];
const HOOK_SECONDS = 86_400;
/** A sign-in that has only expired works on the second try. */
const SIGN_IN_TRIES = 2;

/** A skill's name without that of its plugin. */
const plainName = (name: unknown): string =>
  String(name)
    .trim()
    .replace(/^\/|^.*:/, "");

/** Plays the user, the hooks and the mocks for one run of Claude Code, and writes down what it does. */
export class Conversation {
  readonly #session: Session;
  readonly #calls: Calls;
  readonly #mocks: ServedMock[];
  readonly #send: (message: unknown) => void;
  readonly #steps = new Map<string, ToolStep>();
  readonly #ready = deferred<void>();
  #result = deferred<Event<"result">>();
  #errorName: string | null = null;

  constructor(child: ChildProcessWithoutNullStreams, session: Session, calls: Calls) {
    this.#session = session;
    this.#calls = calls;
    this.#mocks = servedMocks(session.job.testCase);
    this.#send = talkTo(child, session, (message) => this.#heard(message));
  }

  async hold(): Promise<Ending> {
    const { testCase } = this.#session.job;
    const hooks = Object.fromEntries(
      HOOKS.map((name) => [name, [{ hookCallbackIds: [name], timeout: HOOK_SECONDS }]]),
    );
    const sdkMcpServers = [...new Set(this.#mocks.map(({ server }) => server))];
    this.#send({
      type: "control_request",
      request_id: "start",
      request: { subtype: "initialize", hooks, sdkMcpServers },
    });
    await this.#ready.promise;
    for (const text of [this.#session.room.firstMessage, ...(testCase.replies ?? [])]) {
      this.#calls.grow(text);
      await this.#calls.admit();
      this.#session.say("user", text);
      this.#result = deferred();
      // A leading `/` would be run as a command.
      this.#send({ type: "user", message: { role: "user", content: text.replace(/^\//, " /") } });
      const ending = this.#endingOf(await this.#result.promise);
      if (ending) return ending;
    }
    return {};
  }

  /** Null when the agent only stopped, and could be given the next reply. */
  #endingOf(result: Event<"result">): Ending | null {
    if (result.stop_reason === "refusal") return { stop: "refused" };
    if (this.#errorName === "max_output_tokens") return { stop: "cut-off" };
    if (!result.is_error && result.num_turns !== 0) return null;
    const { error, refused, tooLong, lost } = claudeCode.failureOf(result, this.#errorName);
    if (!lost) this.#calls.turnedAway();
    if (refused) return { stop: "refused" };
    if (tooLong && this.#session.turns > 1) return { limit: "length" };
    throw new ModelError(error.kind, this.#session.shown(error.message));
  }

  #heard(message: unknown): void {
    const event = eventSchema.safeParse(message).data;
    switch (event?.type) {
      case "system":
        this.#noticed(event);
        break;
      case "stream_event":
        if (event.event.type === "message_stop") this.#calls.answered();
        else this.#calls.reported(event.event.message?.usage ?? event.event.usage);
        break;
      case "assistant":
        this.#errorName = event.error ?? null;
        // Claude Code words its own errors as messages from the model.
        if (event.message.model !== "<synthetic>")
          for (const block of event.message.content) this.#said(block);
        break;
      case "user":
        this.#calls.grow(JSON.stringify(Object(message).message));
        for (const block of event.message.content) this.#answered(block);
        break;
      case "control_request":
        this.#asked(event).catch((error: unknown) => this.#session.fail(error));
        break;
      case "control_response":
        if (event.response.error)
          throw new ModelError("fatal", `Claude Code refused to start: ${event.response.error}`);
        this.#ready.resolve();
        break;
      case "result":
        this.#result.resolve(event);
    }
  }

  #noticed({
    subtype,
    status,
    skills,
    error,
    attempt = 0,
    retry_delay_ms: delayMs = 0,
  }: Event<"system">): void {
    const { skill } = this.#session.job;
    if (status === "requesting") this.#calls.sending();
    if (subtype === "init" && hasSkill(skill) && !skills.some((name) => name.endsWith(`:${skill.name}`))) {
      throw new ModelError(
        "fatal",
        `Claude Code did not load the skill ${skill.name}. Check that no managed setting turns plugins off.`,
      );
    }
    if (subtype === "api_retry" && error === "authentication_failed" && attempt >= SIGN_IN_TRIES) {
      this.#calls.turnedAway();
      throw new ModelError("fatal", `Claude Code has no sign-in or key that works. ${claudeCode.SIGN_IN}`);
    }
    if (subtype === "api_retry") this.#calls.retrying(delayMs);
    if (subtype === "model_refusal_fallback") this.#session.end({ stop: "refused" });
    if (/^model_(\w+_)?(?<!no_)fallback$/.test(subtype)) {
      throw new ModelError(
        "rejected",
        "Claude Code fell back to another model. Check that the account may use the model that was named.",
      );
    }
  }

  #said({ type, text, id, name, input }: Block): void {
    if (type === "text") this.#session.say("assistant", text);
    if (type !== "tool_use") return;
    const shownName = this.#mocks.find(({ fullName }) => fullName === name)?.mock.name ?? name;
    const shownInput = name === "Skill" ? { ...Object(input), skill: plainName(Object(input).skill) } : input;
    this.#steps.set(id, this.#session.call(shownName, shownInput));
  }

  #answered({ type, tool_use_id: id, content, is_error: failed }: Block): void {
    const step = type === "tool_result" && this.#steps.get(id);
    if (!step) return;
    if (step.name === "Skill" && !failed) this.#session.loaded.add(Object(step.input).skill);
    this.#session.answer(step, content, failed);
  }

  async #asked({
    request_id,
    request: { callback_id: hook, server_name: server, message },
  }: Event<"control_request">): Promise<void> {
    if (hook === "PostToolBatch") await this.#calls.admit();
    if (hook === "PreCompact") await this.#calls.admitAgain();
    const response = message ? { mcp_response: mcpAnswer(this.#mocks, server, message) } : {};
    const answer =
      hook || message
        ? { subtype: "success", response }
        : { subtype: "error", error: "Nobody can be asked." };
    this.#send({ type: "control_response", response: { request_id, ...answer } });
  }
}

// Follows one conversation, and finds the requests that bear on a skill.

import type { LogEvent } from "./event";
import { corrects, isQuestion, type Naming, standsAlone } from "./words";

/** A longer request is mostly pasted material, and is left out. */
export const REQUEST_CHARS = 20_000;
const MOST_CORRECTIONS = 3;
/** A reply to the agent's question is at most this long. A longer message is taken for a new request. */
const REPLY_CHARS = 80;

export type Finding = {
  input: string;
  /** `named_later` and `declined` come from the message after the request. */
  how: "loaded" | "delegated" | "named" | "named_later" | "declined";
  /** The first answer that the user corrected, and what they said to it and to the answers after it. */
  corrected?: { answer: string; corrections: string[] };
  /** False when earlier messages may be needed to understand it. */
  isFirst: boolean;
  line: number;
  time: string;
};

type Turn = Pick<Finding, "isFirst" | "line" | "time"> & {
  text: string;
  naming: Naming;
  loaded: "loaded" | "delegated" | null;
  loadedOther: boolean;
  answer: string;
  interrupted: boolean;
};

export type Watcher = {
  isOurs(skill: string): boolean;
  naming(text: string): Naming;
  /** Whether a subagent loaded the skill in this turn. */
  wasDelegated(turn: string): boolean;
  found(finding: Finding): void;
  /** A request bore on the skill, but cannot be a case. */
  leftOut(): void;
};

export class Conversation {
  private turn: Turn | null = null;
  private previous: Turn | null = null;
  /** The last request that bore on the skill, while the user may still correct its result. */
  private open: Finding | null = null;
  private isFirst = true;

  constructor(private readonly watcher: Watcher) {}

  hear(event: LogEvent, line: number): void {
    const { turn, watcher } = this;
    if (event.kind === "request") {
      this.endTurn();
      const text = event.text.trim();
      this.turn = {
        ...{ text, line, time: event.time, isFirst: this.isFirst, answer: "", interrupted: false },
        naming: text.length > REQUEST_CHARS ? { kind: "none" } : watcher.naming(text),
        loaded: watcher.wasDelegated(event.turn) ? "delegated" : null,
        loadedOther: false,
      };
      this.isFirst = false;
    } else if (!turn) this.isFirst &&= event.kind !== "answer";
    else if (event.kind === "answer") turn.answer = event.text;
    else if (event.kind === "interrupted") turn.interrupted = true;
    else if (event.kind === "loaded" && watcher.isOurs(event.skill)) turn.loaded = "loaded";
    else if (event.kind === "loaded") turn.loadedOther = true;
  }

  /** Call it at the end, and at a line that cannot be read: that may have been a request, which what follows belongs to. */
  end(): void {
    this.endTurn();
    this.close();
    this.previous = null;
  }

  private close(): void {
    if (this.open) this.watcher.found(this.open);
    this.open = null;
  }

  private begin({ isFirst, line, time }: Turn, input: string, how: Finding["how"]): void {
    this.close();
    if (input.length <= REQUEST_CHARS && standsAlone(input)) this.open = { input, how, isFirst, line, time };
    else this.watcher.leftOut();
  }

  private endTurn(): void {
    const { turn } = this;
    if (!turn) return;
    if (!this.followsUp(turn)) this.takeRequest(turn);
    this.previous = turn;
    this.turn = null;
  }

  /** Takes a turn that goes on with the open request, and says whether it was one. */
  private followsUp({ text, naming, loadedOther }: Turn): boolean {
    const { open, previous } = this;
    if (!open || !previous || loadedOther || text.length > REQUEST_CHARS) return false;
    if (naming.kind === "declined" && (open.how === "loaded" || open.how === "delegated")) {
      this.open = { ...open, how: "declined", corrected: undefined };
      this.close();
      return true;
    }
    if (naming.kind !== "none" && (naming.kind !== "asked" || naming.sure)) return false;
    if (!corrects(text, previous.interrupted ? "" : previous.answer))
      return (
        naming.kind === "none" &&
        isQuestion(previous.answer) &&
        text.length <= REPLY_CHARS &&
        !this.turn?.loaded
      );
    if (!standsAlone(text)) return true;
    open.corrected ??= { answer: previous.answer, corrections: [] };
    if (open.corrected.corrections.length < MOST_CORRECTIONS) open.corrected.corrections.push(text);
    return true;
  }

  private takeRequest(turn: Turn): void {
    const { naming, loaded, text } = turn;
    const { previous, open } = this;
    if (naming.kind === "asked" && (naming.sure || loaded)) {
      const pointsBack = !standsAlone(naming.rest) || (previous !== null && corrects(text, previous.answer));
      const wasMissed =
        previous?.naming.kind === "none" && !previous.loaded && !open && !previous.text.startsWith("/");
      if (!pointsBack) this.begin(turn, naming.rest, "named");
      else if (wasMissed) this.begin(previous, previous.text, "named_later");
      else this.begin(turn, "", "named");
    } else if (loaded) {
      // Another slash command, or talk of the skill itself, says nothing about its description.
      this.begin(turn, naming.kind === "none" && !/^\/[\w:-]+(?:\s|$)/.test(text) ? text : "", loaded);
    } else this.close();
  }
}

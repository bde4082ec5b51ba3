import type { Buffer } from "node:buffer";
import { compareText, fold, hashOf } from "@whetstone/core";

import { claudeCodeReader } from "./claude-code";
import { codexReader } from "./codex";
import { Conversation, REQUEST_CHARS, type Watcher } from "./conversation";
import type { Found } from "./drafts";
import { LineReader } from "./lines";
import { namingOf } from "./words";

/** How many turns in which a subagent loaded the skill are remembered until their own log is read. */
const MOST_DELEGATED = 100_000;

/** Corrections teach most, then requests that the description got wrong. */
const rankOf = ({ corrected, how }: Found): number =>
  corrected ? 0 : how === "loaded" || how === "delegated" ? 2 : 1;

const byWorth = (a: Found, b: Found): number =>
  rankOf(a) - rankOf(b) || compareText(b.time, a.time) || compareText(a.input, b.input);

/**
 * The order in which to read logs, so that a subagent's comes before its parent's. Claude Code keeps those in a folder
 * of their own. Codex names a log for the time at which it began.
 */
export function inReadingOrder(paths: readonly string[]): string[] {
  const nameOf = (path: string): string => path.replace(/^.*[\\/]/, "");
  const isSubagent = (path: string): number => Number(nameOf(path).startsWith("agent-"));
  return paths.toSorted((a, b) => isSubagent(b) - isSubagent(a) || compareText(nameOf(b), nameOf(a)));
}

/** Reads logs one by one, and keeps the requests that are worth most. Its memory does not grow with the logs. */
export class Harvester {
  /** `files` are those in which a program's lines were found. A request counts each time that it occurs. */
  readonly counts = { files: 0, lines: 0, unreadableLines: 0, loaded: 0, named: 0, corrected: 0, leftOut: 0 };
  /** Whether some distinct requests were dropped for want of room. */
  hasMore = false;
  private readonly kept = new Map<string, Found>();
  private readonly delegated = new Set<string>();
  private readonly lines = new LineReader();
  private readonly watcher: Omit<Watcher, "found">;

  /** `names` are those that the skill goes by. */
  constructor(
    names: readonly string[],
    private readonly most: number,
  ) {
    const ours = new Set(names.map((name) => name.toLowerCase()));
    this.watcher = {
      isOurs: (skill) => ours.has(skill.toLowerCase()),
      naming: namingOf(names),
      wasDelegated: (turn) => this.delegated.has(turn),
      leftOut: () => this.counts.leftOut++,
    };
  }

  async read(file: string, chunks: AsyncIterable<Buffer>): Promise<void> {
    const { counts, watcher, delegated } = this;
    const readers = Object.entries({ "Claude Code": claudeCodeReader(), Codex: codexReader() });
    let program = "";
    const conversation = new Conversation({
      ...watcher,
      found: (finding) => this.keep({ ...finding, program, file }),
    });
    await this.lines.read(chunks, (value, line) => {
      counts.lines += 1;
      if (value === null) {
        counts.unreadableLines += 1;
        return conversation.end();
      }
      for (const [name, read] of readers) {
        const events = read(value);
        if (events) program = name;
        for (const event of events ?? []) {
          if (event.kind !== "delegated") conversation.hear(event, line);
          else if (event.turn && watcher.isOurs(event.skill) && delegated.size < MOST_DELEGATED)
            delegated.add(event.turn);
        }
      }
    });
    conversation.end();
    if (program) counts.files += 1;
  }

  /** The requests that were kept, the most useful first. */
  best(): Found[] {
    const all = [...this.kept].sort(([, a], [, b]) => byWorth(a, b));
    for (const [key] of all.splice(this.most)) this.hasMore = this.kept.delete(key);
    return all.map(([, found]) => found);
  }

  private keep(found: Found): void {
    const { counts, kept } = this;
    counts[found.how.startsWith("named") ? "named" : "loaded"] += 1;
    if (found.corrected) {
      counts.corrected += 1;
      found.corrected.answer = found.corrected.answer.slice(0, REQUEST_CHARS);
    }
    // A session that is forked repeats the lines of the first.
    const key = hashOf(fold(found.input));
    const known = kept.get(key);
    // A copy, since a piece of a string keeps the whole string in memory.
    if (!known || byWorth(found, known) < 0) kept.set(key, structuredClone(found));
    if (kept.size >= 2 * this.most) this.best();
  }
}

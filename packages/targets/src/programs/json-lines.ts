import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { createInterface } from "node:readline";
import { stripVTControlCharacters } from "node:util";
import { ModelError } from "@whetstone/core";

import type { Session } from "./session";

const STDERR_CHARS = 600;
const MOST_OUTPUT_MB = 256;

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Keeps the end of what a program writes to stderr, as one line. */
export function stderrOf(child: ChildProcessWithoutNullStreams): () => string {
  let kept = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    kept = (kept + text).slice(-4 * STDERR_CHARS);
  });
  return () =>
    stripVTControlCharacters(kept)
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim()
      .slice(-STDERR_CHARS);
}

/**
 * Talks to a program in lines of JSON, and gives the function that sends one. An error from `heard` fails the episode,
 * and so does the program's exit.
 */
export function talkTo(
  child: ChildProcessWithoutNullStreams,
  session: Session,
  heard: (message: unknown) => void,
): (message: unknown) => void {
  const { title } = session;
  child.on("error", ({ message }) => {
    session.fail(
      new ModelError("transient", `${title} could not be started: ${message}. Lower the calls in flight.`),
    );
  });
  if (child.pid === undefined) return () => {};
  const stderr = stderrOf(child);
  child.on("close", (code, signal) => {
    const said = session.shown(stderr());
    // A program that refuses to start, for want of its sandbox or of an option, will refuse every episode.
    const kind = code !== null && session.turns === 0 ? "fatal" : "transient";
    session.fail(
      new ModelError(kind, `${title} ended early (${signal ?? `exit code ${code}`}). ${said}`.trim()),
    );
  });
  let bytes = 0;
  child.stdout.on("data", (chunk: Buffer) => {
    bytes += chunk.length;
    if (bytes > MOST_OUTPUT_MB * 2 ** 20)
      session.fail(new ModelError("rejected", `${title} wrote more than ${MOST_OUTPUT_MB} MB.`));
  });
  createInterface({ input: child.stdout }).on("line", (line) => {
    try {
      if (!session.isOver) heard(parseJson(line));
    } catch (error) {
      session.fail(error);
    }
  });
  return (message) => void child.stdin.write(`${JSON.stringify(message)}\n`);
}

import type { ModelReply } from "../model";
import type { Work } from "./work";

/** What happened when a target worked on one case. */
export type Episode = {
  /** The final reply. */
  output: string;
  /** Why the target stopped. `cut-off` means that it reached a token limit. */
  stop: "finished" | "cut-off" | "refused";
  /** On a trigger set: the names of the skills that the target loaded, in order. */
  loaded?: string[];
  /** The messages and tool calls that led to the reply. Whetstone's agents give `Step`s, and yours may give any JSON. */
  transcript?: unknown[];
  /** The text of each file that the target made or changed, by path. Null is a file that it deleted. */
  files?: Record<string, string | null>;
  /** Only for an episode that had a workspace. */
  work?: Work;
  /** The tokens used. A count is null when it is not known. The cache counts are part of `inputTokens`. */
  usage: {
    inputTokens: number | null;
    outputTokens: number | null;
    cacheReadTokens?: number;
    cacheWriteTokens?: number;
  };
};

/** An episode in the form that the journal keeps. It extends a model's reply, so one journal holds every call. */
export type StoredEpisode = ModelReply & Pick<Episode, "transcript" | "files" | "work">;

/** An agent's changes are stored once, and `files` is made from them. */
function textsOf({ changes }: Work): Episode["files"] {
  return Object.fromEntries(
    changes.flatMap(({ path, change, after }): [string, string | null][] =>
      change === "deleted" ? [[path, null]] : after === undefined ? [] : [[path, after]],
    ),
  );
}

export function episodeOf(stored: StoredEpisode): Episode {
  const { text, truncated, refused, loaded, transcript, work } = stored;
  const files = stored.files ?? (work && textsOf(work));
  const { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens } = stored;
  return {
    ...{ output: text, loaded, transcript, files, ...(work && { work }) },
    stop: refused ? "refused" : truncated ? "cut-off" : "finished",
    usage: { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens },
  };
}

export function storedEpisode({ output, stop, usage, ...rest }: Episode): StoredEpisode {
  return {
    text: output,
    truncated: stop === "cut-off",
    ...(stop === "refused" && { refused: true }),
    ...usage,
    ...rest,
  };
}

import { setImmediate } from "node:timers/promises";

import {
  type ListedSkill,
  type Model,
  type ModelReply,
  type ModelRequest,
  recentValues,
  routesByWorkflow,
  routingTables,
  termsOf,
} from "@whetstone/core";
import MiniSearch from "minisearch";

type Entry = { name: string; text: string };

/** Gives the name of the entry that matches a query best, or null when no word but a stop word matches. */
type Ranker = (query: string) => string | null;

const RANKERS_KEPT = 16;

/** BM25. A tie goes to the earlier entry. */
function rankerOf(entries: readonly Entry[]): Ranker {
  const index = new MiniSearch({
    fields: ["text"],
    tokenize: termsOf,
    processTerm: (term) => term,
    searchOptions: { tokenize: (query) => [...new Set(termsOf(query))] },
  });
  index.addAll(entries.map(({ text }, id) => ({ id, text })));
  return (query) => {
    // MiniSearch multiplies BM25 by the number of words that match, so two common words would beat a rare one.
    const ranked = index
      .search(query)
      .map(({ id, score, queryTerms }) => ({ id, score: score / queryTerms.length }));
    const [best] = ranked.sort((a, b) => b.score - a.score || a.id - b.id);
    return best ? (entries[best.id]?.name ?? null) : null;
  };
}

function skillBlock(system: string): string {
  // Guidance comes first, and may itself speak of a <skill> block.
  const opening = system.startsWith("<guidance>") ? "\n</guidance>\n\n<skill>\n" : "<skill>\n";
  const start = system.indexOf(opening);
  const end = system.lastIndexOf("\n</skill>");
  return start === -1 || end < start ? "" : system.slice(start + opening.length, end);
}

function workflowEntries(skill: string): Entry[] {
  return Array.from(routesByWorkflow(routingTables(skill)), ([name, routes]) => ({
    name,
    text: routes.map(({ triggers }) => triggers).join("\n"),
  }));
}

/** As any agent would, it obeys "use the skill named X" and "use the X skill", whatever the descriptions say. */
function askedForByName(query: string, skills: readonly ListedSkill[]): string | undefined {
  const match = /^\s*(?:load|use) the (?:skill named ([a-z0-9-]+)|([a-z0-9-]+) skill\b)/i.exec(query);
  const asked = (match?.[1] ?? match?.[2])?.toLowerCase();
  return skills.find(({ name }) => name === asked)?.name;
}

/** A target that needs no language model: it ranks workflows, or skills, by the words that they share with a query. */
export function keywordRouter(): Model {
  const rankers = recentValues<Ranker>(RANKERS_KEPT);
  const cached = (key: string, entries: () => Entry[]): Ranker => rankers(key, () => rankerOf(entries()));

  function pickSkill(query: string, skills: readonly ListedSkill[]): string | null {
    // Each probe lists the skills in another order, which must not decide a tie.
    const sorted = skills.toSorted((a, b) => (a.name < b.name ? -1 : 1));
    const entries = sorted.map(({ name, description }) => ({ name, text: `${name}\n${description}` }));
    const key = `probe\0${entries.map(({ text }) => text).join("\0")}`;
    return askedForByName(query, skills) ?? cached(key, () => entries)(query);
  }

  function answer({ system, messages, skills }: ModelRequest): Pick<ModelReply, "text" | "loaded"> {
    const query = messages.at(-1)?.content ?? "";
    if (skills) {
      const name = pickSkill(query, skills);
      return { text: "", loaded: name === null ? [] : [name] };
    }
    const skill = skillBlock(system);
    return { text: cached(`task\0${skill}`, () => workflowEntries(skill))(query) ?? "" };
  }

  return {
    async complete(request, signal) {
      // With nothing to wait for, a run would keep timers and signals out until it had ended.
      await setImmediate();
      signal.throwIfAborted();
      return { ...answer(request), truncated: false, inputTokens: 0, outputTokens: 0 };
    },
  };
}

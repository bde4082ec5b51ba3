import { setImmediate } from "node:timers/promises";
import {
  type Episode,
  type ListedSkill,
  recentValues,
  routesByWorkflow,
  routingTables,
  type Skill,
  type Target,
  termsOf,
} from "@whetstone/core";
import MiniSearch from "minisearch";

import type { BuiltInTarget } from "./kind";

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

function workflowEntries(skill: string): Entry[] {
  return Array.from(routesByWorkflow(routingTables(skill)), ([name, routes]) => ({
    name,
    text: routes.map(({ triggers }) => triggers).join("\n"),
  }));
}

/** Like any agent, the router obeys "use the skill named X" and "use the X skill", whatever the descriptions say. */
function askedForByName(query: string, skills: readonly ListedSkill[]): string | undefined {
  const match = /^\s*(?:load|use) the (?:skill named ([a-z0-9-]+)|([a-z0-9-]+) skill\b)/i.exec(query);
  const asked = (match?.[1] ?? match?.[2])?.toLowerCase();
  return skills.find(({ name }) => name === asked)?.name;
}

function open(): Target {
  const rankers = recentValues<Ranker>(RANKERS_KEPT);
  const cached = (key: string, entries: () => Entry[]): Ranker => rankers(key, () => rankerOf(entries()));

  function pickSkill(query: string, skills: readonly ListedSkill[]): string | null {
    // Each probe lists the skills in another order, which must not decide a tie.
    const sorted = skills.toSorted((a, b) => (a.name < b.name ? -1 : 1));
    const entries = sorted.map(({ name, description }) => ({ name, text: `${name}\n${description}` }));
    const key = `probe\0${entries.map(({ text }) => text).join("\0")}`;
    return askedForByName(query, skills) ?? cached(key, () => entries)(query);
  }

  function answer(
    { body }: Skill,
    query: string,
    skills?: readonly ListedSkill[],
  ): Pick<Episode, "output" | "loaded"> {
    if (!skills) return { output: cached(`task\0${body}`, () => workflowEntries(body.trim()))(query) ?? "" };
    const name = pickSkill(query, skills);
    return { output: "", loaded: name === null ? [] : [name] };
  }

  return {
    async run(skill, { input }, { prompt, signal }) {
      // Yield to the event loop, or the run would block timers and signals until it ended.
      await setImmediate();
      signal.throwIfAborted();
      return {
        ...answer(skill, input, prompt.skills),
        stop: "finished",
        usage: { inputTokens: 0, outputTokens: 0 },
      };
    },
  };
}

/** A target that needs no language model: it ranks workflows, or skills, by the words that they share with a query. */
export const keywordRouter: BuiltInTarget = {
  name: "builtin/keyword-router",
  label: "Keyword router (built in, not a language model)",
  abilities: {
    title: "The keyword router",
    note: "It is not a language model. It picks by the words that a request shares with the skill, so a model may choose otherwise.",
    free: true,
    reads: "routing-table",
    writes: false,
    answersWithSilence: true,
  },
  open,
};

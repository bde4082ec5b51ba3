/** A query as one file gives it. Names are those that the skills are listed under. */
export type SourceQuery = { input: string; path: string } & (
  | { skill: string; shouldTrigger: boolean }
  /** From a dataset with an `expected_skill` column. Null means that no skill should load. */
  | { expectedSkill: string | null }
);

/** One distinct query of a library, with all that its files say of it. */
export type RoutingQuery = {
  id: string;
  input: string;
  /** The skills that should load. */
  expected: string[];
  /** The skills whose own suites say that they should not load. */
  notFor: string[];
  /** Some file says that no skill at all should load. */
  wantsNone: boolean;
};

/** One try of one query, with the whole library on offer. `loaded` is null when the try is unjudged. */
export type RoutingTry = {
  queryId: string;
  model: string;
  repeat: number;
  loaded: string[] | null;
  /** The reply was refused, empty or cut off before it loaded a skill. Such a try is never right. */
  undecided?: true;
};

/** How many tries chose each skill, or "none", for the queries that expect each skill, or "none". */
export type RoutingMatrix = Record<string, Record<string, number>>;

/** How one skill fares in its library. The counts are of judged tries. */
export type SkillRouting = {
  /** The share of the tries of its own queries that loaded it. Null when it has none. */
  recall: number | null;
  falseTriggers: number;
  /** The other skills that took its queries, the most frequent first. */
  takenBy: { skill: string; count: number }[];
};

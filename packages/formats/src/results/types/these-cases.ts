/** Whether a change broke the cases that you have. `verdict` is about new cases instead. */
export type TheseCasesKeys = {
  /**
   * Whether the skill does better or worse than its baseline on these very cases, by more than luck between tries
   * explains. It is null if the run stopped, or reached a limit, before it could say.
   */
  on_these_cases: "better" | "worse" | "no_difference_found" | null;
  /** What that answer rests on. It is null if the versions were not compared. */
  these_cases: {
    /** With 2, the test used only fresh tries of the cases on which the versions first differed. */
    rounds: 1 | 2;
    /** How many cases the test used. */
    tested: number;
    /** The chance that luck alone makes the skill look at least this much worse. `worse` takes 0.05 or less. */
    p_worse: number;
    /** The same chance for looking better. */
    p_better: number;
    /** The cases that got worse, with a correction for testing many. At most 100 are named. */
    broken: ChangedCaseEntry[];
    /** Likewise, the cases that got better. */
    fixed: ChangedCaseEntry[];
    /** The ids of the cases that one version both passed and failed. */
    flaky: string[];
    /** Against no skill, the checks that passed every try on both sides, and so show nothing about the skill. */
    passing_without_skill: {
      /** The case's id. */
      id: string;
      /** The check's name. */
      name: string;
    }[];
  } | null;
};

/** A case that changed by more than luck explains. */
type ChangedCaseEntry = {
  /** The case's id. */
  id: string;
  /** The baseline's tries that the test used. */
  before: TryCounts;
  /** The skill's. */
  after: TryCounts;
};

/** Some judged tries of one case. */
type TryCounts = {
  /** How many scored 1. */
  passed: number;
  /** How many there were. */
  tried: number;
};

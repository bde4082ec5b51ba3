const MB = 1024 * 1024;

export const LIMITS = {
  datasetBytes: 100 * MB,
  datasetCases: 200_000,
  cellBytes: MB,
  nesting: 64,
  skillBytes: MB,
  descriptionChars: 1024,
  epochs: 50,
  targetModels: 8,
  rivals: 200,
  candidates: 20,
  repeats: 10,
  workers: 128,
} as const;

export const FEWEST_CASES_TO_SEAL = 30;

export const FOLDS = 3;
/** The fewest and the most distinct questions with which `auto` reaches its verdict through folds. */
export const FEWEST_CASES_TO_FOLD = 20;
export const MOST_CASES_TO_FOLD = 150;

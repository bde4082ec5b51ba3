/**
 * The version of the grading rules: how a reply is read and checked, what the judge is asked, and how trials become
 * a score and a verdict. Raise it when the same replies could get another score. Release 0.1.0 has version 1.
 */
export const GRADING_RULES = 2;

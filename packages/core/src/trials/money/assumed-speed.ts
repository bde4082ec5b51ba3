/** The speed that a plan assumes of a model that has not been timed. A browser can load this file. */
export const ASSUMED_SPEED = { startMs: 1000, tokensASecond: 60 };

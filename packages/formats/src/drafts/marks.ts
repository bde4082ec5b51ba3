// How a file of drafts is told from a dataset, so that its cases never count before a person accepts them.

export const DRAFTS_ENDING = ".drafts.yaml";

export const isNamedAsDrafts = (path: string): boolean => /\.drafts\.ya?ml$/i.test(path);

/** This finds the file under any name, and after it has been turned into JSON. */
export const holdsDrafts = (text: string): boolean =>
  /^(?:\{?\s{0,8}["'])?whetstone_drafts["']? *:/m.test(text);

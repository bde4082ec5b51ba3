import { z } from "zod";

/** One setting of a run. The command line's flags, the library's options and the dashboard's fields are made from these. */
export type Option<Value> = {
  /** Checks a value. Its message names the setting and the values that it takes. */
  schema: z.ZodType<Value, Value>;
  default: Value;
  /** The default on a trigger set, if that is different. */
  triggerDefault?: Value;
  /** Text to show in place of the default, when the plan computes the default. */
  describeDefault?: string;
  /** As `--help` shows it, such as `--seed <n>`. Null for a setting that only the dashboard has. */
  flag: string | null;
  aliases?: string[];
  /** The name of its field in the dashboard. */
  label: string;
  /** What it does, in whole sentences. */
  help: string;
  /** For a setting with a few fixed values: the words that the dashboard shows for each. */
  choices?: Record<string, string>;
  /** The value that people type is multiplied by this, such as 1000 to turn seconds into milliseconds. */
  unit?: number;
  /** Why the setting cannot affect a run on a task set, or on a trigger set. */
  idleOn?: { task?: string; trigger?: string };
};

export type OptionTable<Values> = { [Name in keyof Values]: Option<Values[Name]> };

export function wholeNumber(name: string, min: number, max: number): z.ZodNumber {
  const error = `${name} must be a whole number from ${min} to ${max.toLocaleString("en-US")}.`;
  return z.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}

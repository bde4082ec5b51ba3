import { z } from "zod";

import type { OptionTable } from "../../option";

export type ShrinkOptions = {
  /** For `shrink`: the verdict is `no_worse` only if the loss is under this, with 95% confidence. */
  margin: number;
};

const error = "The margin must be from 0.005 to 0.5, such as 0.05 for 5 points.";

export const SHRINK_OPTIONS: OptionTable<ShrinkOptions> = {
  margin: {
    schema: z.number(error).min(0.005, error).max(0.5, error),
    default: 0.05,
    flag: "--margin <score>",
    label: "Margin",
    help: "The shorter skill is called no worse only if its loss is under this, with 95% confidence. 0.05 is 5 points.",
  },
};

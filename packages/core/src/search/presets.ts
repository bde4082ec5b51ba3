import { LIMITS } from "../limits";
import type { PresetName, SearchOptions } from "./config";

type Preset = {
  /** The preset tries only the cases that each decision needs, so it seldom has a score for a whole split. */
  samples: boolean;
  /** The preset seals a fifth of the cases, and opens them once at the end for a verdict. */
  givesVerdict: boolean;
  defaults: Partial<SearchOptions>;
};

export const PRESETS: Record<PresetName, Preset> = {
  auto: {
    samples: true,
    givesVerdict: true,
    defaults: { holdout: 0.4, epochs: LIMITS.epochs, maxEdits: 10 },
  },
  classic: { samples: false, givesVerdict: false, defaults: {} },
};

/** The method is null for a run that only measures, which has no use for its preset. */
type Searching = { method: string | null; preset: PresetName };

/** Whether the run searches by sampling cases. One that only measures tries them all. */
export const samplesCases = ({ method, preset }: Searching): boolean =>
  method !== null && PRESETS[preset].samples;

/** Whether the run searches, and then tests its best version on sealed cases. */
export const sealsCases = ({ method, preset }: Searching): boolean =>
  method !== null && PRESETS[preset].givesVerdict;

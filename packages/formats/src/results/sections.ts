import type { Findings } from "@whetstone/core";
import { removedSections } from "@whetstone/core/result";

import type { SectionKeys } from "./types";

export function sectionsJson(findings: Findings): SectionKeys {
  return {
    sections: findings.sections.map(({ title, line, tokens, outcome, file, worth }) => ({
      ...{ title, line, tokens, outcome, moved_to: file },
      worth: worth && {
        score_with: worth.scoreWith,
        score_without: worth.scoreWithout,
        ...worth.gain,
        cases: worth.cases,
      },
    })),
    removed_sections: removedSections(findings).map(({ title }) => title),
  };
}

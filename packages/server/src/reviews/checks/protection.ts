import { protectedSpans } from "@whetstone/core";

import { type Folder, GUIDANCE, pathsOf, SKILL, shownText } from "../model/folder";

export type Protection = {
  /** How many the base has in SKILL.md, the guidance and the files that change. */
  sections: number;
  /** The base's protected sections that are no longer there word for word, markers and all. */
  touched: string[];
  /** Markers were taken away, and nothing else changed. It is the only way to free a section for editing. */
  onlyLifted: boolean;
};

const MARKER = /<!--\s*\/?whetstone:keep\s*-->/g;

const sectionsOf = (text: string): string[] =>
  protectedSpans(text).map(({ start, end }) => text.slice(start, end));
const bare = (text: string): string => text.replace(MARKER, " ").replace(/\s+/g, " ").trim();

export function protectionOf(base: Folder, text: Folder): Protection {
  const files = pathsOf(base, text).filter(
    (path) => path === SKILL || path === GUIDANCE || base.get(path)?.hash !== text.get(path)?.hash,
  );
  const touched = files.flatMap((file) => {
    const present = sectionsOf(shownText(text, file));
    return sectionsOf(shownText(base, file)).filter((section) => {
      const index = present.indexOf(section);
      if (index !== -1) present.splice(index, 1);
      return index === -1;
    });
  });
  return {
    sections: files.flatMap((file) => sectionsOf(shownText(base, file))).length,
    touched: touched.map((section) => section.replace(MARKER, "").trim()),
    onlyLifted:
      touched.length > 0 &&
      files.every((file) => bare(shownText(base, file)) === bare(shownText(text, file))),
  };
}

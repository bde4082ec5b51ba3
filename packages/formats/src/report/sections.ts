import { excerpt, findingsOf, type SectionFinding } from "@whetstone/core";
import { ABOUT_WORTH, describeRange, describeSectionOutcome, SHADES, shadeOf } from "@whetstone/core/result";
import { counted, signedPoints } from "@whetstone/core/wording";

import type { RunOutcome } from "../results/outcome";
import { type Content, type Html, html } from "./html";
import { card, footnote } from "./parts";

const TEXT_CHARS = 4000;

function sectionView(section: SectionFinding): Html {
  const { title, text, tokens, replacement, worth } = section;
  const shade = shadeOf(worth);
  const measured = worth
    ? html`<b>${signedPoints(worth.gain.mean)}</b> <span class="quiet">${describeRange(worth)}</span>`
    : SHADES[shade].words;
  return html`<div class="section ${shade}"><div>
<h3>${title}</h3><p>${describeSectionOutcome(section)} <span class="quiet">· ${counted(tokens, "token")}</span></p>
<p><span aria-hidden="true">${SHADES[shade].mark}</span> ${measured}</p></div>
<div><p class="text">${excerpt(text, TEXT_CHARS)}</p>${
    replacement !== null &&
    html`<p class="quiet">In its place:</p><p class="text">${excerpt(replacement, TEXT_CHARS)}</p>`
  }</div></div>\n`;
}

/** The original's body, with each section shaded by its worth. */
export function sectionsSection({ state }: RunOutcome): Content {
  const findings = findingsOf(state);
  if (!findings) return null;
  const legend = Object.values(SHADES).map(({ mark, words }) => `${mark} ${words}`);
  return card("What each section is worth", legend.join(" · "), [
    findings.sections.map(sectionView),
    footnote(ABOUT_WORTH),
  ]);
}

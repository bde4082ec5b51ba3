import { createHash } from "node:crypto";

import { describeRules } from "@whetstone/core/rules";

import { isWithheld, measurer } from "../results/measured";
import type { RunOutcome } from "../results/outcome";
import { casesSection } from "./cases";
import { cautionsSection } from "./cautions";
import { changesSection } from "./changes";
import { curveSection } from "./curve";
import { epochsSection } from "./epochs";
import { html } from "./html";
import { modelsSection } from "./models";
import { card } from "./parts";
import { queriesSection } from "./queries";
import { isGoing, resultSection } from "./result";
import { sectionsSection } from "./sections";
import { settingsSection } from "./settings";
import { STYLE } from "./style";
import { USES } from "./subjects";
import { theseCasesSection } from "./these-cases";

const RELOAD_SECONDS = 5;

const STYLE_HASH = createHash("sha256").update(STYLE.source).digest("base64");
const POLICY = html`default-src 'none'; style-src 'sha256-${STYLE_HASH}'; base-uri 'none'; form-action 'none'`;

/** A run as one HTML file, which has no script and loads nothing. */
export function renderReport(outcome: RunOutcome): string {
  const { source, state, plan, createdAt } = outcome;
  const { kind, method, preset, skillName } = state.config;
  const name = source.skill ?? skillName;
  const about = [
    method === null ? "Measuring" : `${method}, ${preset}`,
    source.datasetPath,
    `started ${createdAt.toISOString().slice(0, 16).replace("T", " ")} UTC`,
  ];
  const measure = measurer(outcome);
  const rules = describeRules(state, state.phase === "done");
  const sections = [
    resultSection(outcome),
    theseCasesSection(outcome),
    rules && card(rules.headline, rules.detail, null),
    cautionsSection(outcome),
    modelsSection(outcome, measure),
    sectionsSection(outcome),
    changesSection(outcome),
    curveSection(outcome),
    epochsSection(outcome),
    kind === "trigger" ? queriesSection(outcome, measure) : casesSection(outcome, measure),
    USES.some((use) => plan.sizes[use] > 0 && isWithheld(outcome, use)) &&
      card("Sealed cases", "Results on sealed cases stay hidden until the run ends.", null),
    settingsSection(outcome),
  ];
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
${isGoing(outcome) && html`<meta http-equiv="refresh" content="${RELOAD_SECONDS}">`}
<title>${name} · Whetstone report</title>
<style>${STYLE}</style>
</head>
<body><main>
<header><h1>${name}</h1><p class="quiet">Whetstone report · ${about.join(" · ")}</p></header>
${sections}
</main></body>
</html>
`.source;
}

import { html } from "./html";

/** The dashboard's colours and sizes. No font is loaded, since the report loads nothing. */
export const STYLE = html`
:root { color-scheme: light dark;
  --bg: #fff; --subtle: #fafafa; --muted: #f0f0f2; --border: #e4e4e7;
  --text: #18181b; --text-2: #4b4b54; --text-3: #686872; --accent: #2456d6; --accent-bg: #eef3fe;
  --good: #08705a; --good-bg: #e4f5ef; --bad: #b5301a; --bad-bg: #fdeeea; --warn: #855400; --warn-bg: #fdf4dd;
  --ins: #cdeee1; --del: #fbdcd4; --mono: "Geist Mono", ui-monospace, monospace }
@media screen and (prefers-color-scheme: dark) { :root {
  --bg: #111113; --subtle: #17171a; --muted: #232327; --border: #2b2b30;
  --text: #ededef; --text-2: #bcbcc4; --text-3: #9898a2; --accent: #82a6ff; --accent-bg: #18223d;
  --good: #55d0ab; --good-bg: #102b24; --bad: #ff9580; --bad-bg: #361a15; --warn: #ebbb58; --warn-bg: #30250d;
  --ins: #154235; --del: #4f221a } }
* { box-sizing: border-box; margin: 0 }
body { background: var(--bg); color: var(--text); font: 13px/20px "Geist", ui-sans-serif, system-ui, sans-serif;
  font-variant-numeric: tabular-nums; overflow-wrap: break-word }
main { max-width: 1160px; margin: auto; padding: 28px 16px 48px }
h1 { font-size: 20px; line-height: 28px; font-weight: 600 }
h2 { font-size: 14px; font-weight: 600 }
h3, h4 { font-size: 13px; font-weight: 500 }
:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px }
.quiet, dt, .card > header p { color: var(--text-3); font-weight: 400 }
.mono, .text { font: 12px/18px var(--mono) }
.text { white-space: pre-wrap; overflow-wrap: anywhere }
.card { margin-top: 16px; border: 1px solid var(--border); border-radius: 8px; overflow: hidden }
.card > * + * { border-top: 1px solid var(--border) }
.card > header, .line { display: flex; flex-wrap: wrap; gap: 2px 8px; align-items: baseline }
.card > header, .block { padding: 12px 16px }
.block > * + *, .candidate > * + * { margin-top: 6px }
.headline { font-size: 24px; line-height: 32px; letter-spacing: -0.01em }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(170px, 1fr)) }
.figures > div { padding: 12px 16px; box-shadow: 1px 0 var(--border), 0 1px var(--border) }
.figures b { font-size: 20px; line-height: 28px; font-weight: 600 }
.footnote { padding: 8px 16px; background: var(--subtle); color: var(--text-3) }
.decision { margin-top: 6px; overflow-wrap: anywhere }
.badge { padding: 1px 6px; border-radius: 4px; font-size: 12px; font-weight: 500; white-space: nowrap }
.good { color: var(--good); background: var(--good-bg) }
.bad { color: var(--bad); background: var(--bad-bg) }
.warn { color: var(--warn); background: var(--warn-bg) }
.neutral, .accent { color: var(--text-2); background: var(--muted) }
.scroll { overflow-x: auto }
table { width: 100%; border-collapse: collapse }
th, td { padding: 8px 16px; text-align: left; vertical-align: top; font-weight: 400 }
thead th { background: var(--subtle); color: var(--text-3); font-size: 12px; vertical-align: bottom }
tbody tr { border-top: 1px solid var(--border) }
.figure { text-align: right; white-space: nowrap }
.prose { min-width: 220px; max-width: 460px; overflow-wrap: anywhere }
.took { font-size: 12px; color: var(--text-3) }
.candidates { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr)); gap: 8px }
.candidate { padding: 12px; border: 1px solid var(--border); border-radius: 6px; min-width: 0 }
.section { display: flex; flex-wrap: wrap; gap: 6px 24px; padding: 12px 16px; print-color-adjust: exact }
.section > :first-child { flex: 0 1 280px; overflow-wrap: anywhere }
.section > :last-child { flex: 1 1 320px; min-width: 0 }
.section .quiet { color: var(--text-2) }
.some { background: color-mix(in srgb, var(--accent) 8%, var(--bg)) }
.much { background: color-mix(in srgb, var(--accent) 16%, var(--bg)) }
.most { background: color-mix(in srgb, var(--accent) 26%, var(--bg)) }
.harms { background: var(--bad-bg) }
.unmeasured { background: repeating-linear-gradient(135deg, var(--muted) 0 2px, var(--bg) 2px 8px) }
summary { cursor: pointer; color: var(--accent) }
details > * + * { margin-top: 6px }
mark { background: var(--accent-bg); color: var(--accent); text-decoration: underline }
ins { background: var(--ins); text-decoration: underline }
del { background: var(--del); color: var(--text-2) }
.diff { display: grid; grid-template-columns: auto auto 1fr; column-gap: 12px }
.diff .number { color: var(--text-3); text-align: right; user-select: none }
.diff .gap { grid-column: 1 / -1; margin: 4px 0; padding: 2px 8px; background: var(--subtle); color: var(--text-3) }
svg { display: block; width: 100%; min-width: 640px }
svg text { font-size: 11px; fill: var(--text-3) }
.grid { stroke: var(--border) }
.best { fill: none; stroke: var(--accent); stroke-width: 2 }
.kept { fill: var(--accent) }
.rejected { stroke: var(--text-3); stroke-width: 1.5 }
`;

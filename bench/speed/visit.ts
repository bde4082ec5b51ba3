import type { Page } from "@playwright/test";

import { millis, percentile, report } from "./report";

const TARGET_MS = 300;

export type Visit = {
  /** From following the link until the page has every answer and shows no placeholder. */
  shownMs: number;
  /** The part of that in which it waited for the API. */
  apiMs: number;
  /** Until Compare's grid of tries has come too. The page asks for it last, and does not wait for it. */
  gridMs: number;
};

/** It is text, since the loader of TypeScript would add names to a function that the page does not have. */
const FOLLOW = `async (address) => {
  const PLACEHOLDER = "main [aria-busy=true], main [role=status][class*=animate-pulse]";
  const send = window.fetch;
  let waiting = 0, since = 0, apiMs = 0, grids = 0, gridMs = 0;
  window.fetch = async (url, options) => {
    if (!String(url).includes("/api/trpc")) return send(url, options);
    const isGrid = String(url).includes("/compare.grid?");
    if (isGrid) grids++;
    else if (waiting++ === 0) since = performance.now();
    const response = await send(url, options);
    await response.clone().arrayBuffer();
    if (!response.ok) window.failed = url;
    if (isGrid && --grids === 0) gridMs = performance.now() - began;
    if (!isGrid && --waiting === 0) apiMs += performance.now() - since;
    return response;
  };
  const began = performance.now();
  window.next.router.push(address);
  for (let shownAt = null; ; ) {
    await new Promise(requestAnimationFrame);
    if (window.failed) throw new Error("A request failed: " + window.failed);
    const now = performance.now();
    const shown = apiMs > 0 && waiting === 0 && !document.querySelector(PLACEHOLDER);
    shownAt = shown ? (shownAt ?? now) : null;
    if (shown && grids === 0 && now - shownAt > 200) return { shownMs: shownAt - began, apiMs, gridMs };
  }
}`;

const START = "/settings/review-policy";

/** Goes there as a link does, from a newly loaded page that has none of its data. */
export async function visit(page: Page, address: string): Promise<Visit> {
  await page.goto(START);
  const workspace = new URL(page.url()).pathname.replace(START, "");
  await page.locator("main form").waitFor();
  await page.waitForTimeout(300);
  return page.evaluate(`(${FOLLOW})(${JSON.stringify(workspace + address)})`);
}

/** Prints the times of one page against the target. */
export function reportVisits(name: string, visits: readonly Visit[], targetMs = TARGET_MS): void {
  const p95 = (part: keyof Visit): number =>
    percentile(
      visits.map((each) => each[part]),
      0.95,
    );
  const median = percentile(
    visits.map(({ shownMs }) => shownMs),
    0.5,
  );
  report(`${name}, waiting for the API`, `p95 ${millis(p95("apiMs"))}`, p95("apiMs") < targetMs);
  const figure = `median ${millis(median)}, p95 ${millis(p95("shownMs"))}, first visit ${millis(visits[0]?.shownMs ?? 0)}`;
  report(`${name}, until it is shown`, figure, p95("shownMs") < targetMs);
}

import { type Browser, chromium, type Page } from "@playwright/test";

import { isGoing } from "../../e2e/faults/runs";
import type { Api, RunInput } from "../../e2e/faults/team";
import { until } from "../../e2e/faults/until";
import { ADMIN, adminApi } from "../../e2e/support/api";
import { findBrowser } from "../../e2e/support/browser";
import { type Dashboard, startDashboard } from "../../e2e/support/dashboard";

export type Site = { dashboard: Dashboard; api: Api };

export const KEYWORD_ROUTER = { connectionId: "builtin", modelId: "keyword-router" };

/** The built dashboard as `npm start` leaves it, with its own Postgres and one account. */
export async function withDashboard(work: (site: Site) => Promise<void>): Promise<void> {
  const dashboard = await startDashboard();
  try {
    await work({ dashboard, api: await adminApi(dashboard.url, "sign-up") });
  } finally {
    await dashboard.stop();
  }
}

async function signedIn(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage({ baseURL: url, viewport: { width: 1360, height: 900 } });
  page.setDefaultTimeout(120_000);
  await page.request.post("/api/auth/sign-in/email", { data: ADMIN, headers: { origin: url } });
  return page;
}

export async function withPage({ url }: Dashboard, work: (page: Page) => Promise<void>): Promise<void> {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    await work(await signedIn(browser, url));
  } finally {
    await browser.close();
  }
}

/** Gives the time at which it ended. By default it polls as often as the run's page does. */
export async function runToEnd(api: Api, input: RunInput, everyMs = 1000): Promise<number> {
  const { runNumber } = await api.runs.start.mutate(input);
  await until("the run to end", async () => !(await isGoing(api, runNumber)), { everyMs, limitMs: 900_000 });
  const { status, haltReason, finishedAt } = await api.runs.get.query({ runNumber });
  if (status !== "done") throw new Error(`Run ${runNumber} is ${status}: ${haltReason}`);
  return Number(finishedAt);
}

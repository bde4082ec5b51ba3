import path from "node:path";

import type { Page } from "@playwright/test";
import { libraryJob, startModelServer } from "@whetstone/testing";

import { measureLibrary } from "../../e2e/support/skill-library";
import { withDashboard, withPage } from "./site";
import { reportVisits, type Visit, visit } from "./visit";

const SKILLS = 200;
const RUNS_EACH = 3;
const VISITS = 20;

async function timePages(page: Page, routingRun: number): Promise<void> {
  const addresses = {
    Library: "/library",
    "Library, sorted and filtered": "/library?sort=gain&show=confused&mapModel=local/small&mapAfter=10",
    "A routing run": `/runs/${routingRun}`,
  };
  for (const [name, address] of Object.entries(addresses)) {
    const visits: Visit[] = [];
    while (visits.length < VISITS) visits.push(await visit(page, address));
    reportVisits(name, visits);
    const folder = process.env.WHETSTONE_SCREENSHOTS;
    if (folder) await page.screenshot({ path: path.join(folder, `${name}.png`), fullPage: true });
  }
}

export async function benchLibrary(): Promise<void> {
  const job = libraryJob(SKILLS);
  const models = await startModelServer((request) => {
    // Each request of the routing run lists 200 skills, and nothing reads them again.
    models.requests.length = 0;
    return job.handler(request);
  });
  try {
    await withDashboard(async ({ dashboard, api }) => {
      const routingRun = await measureLibrary(api, job, models.url, RUNS_EACH);
      await withPage(dashboard, (page) => timePages(page, routingRun));
      // This comes last, so that the first visit finds nothing in the server's memory.
      const { skills, counts } = await api.library.rows.query({});
      if (skills !== SKILLS || counts.unmeasured > 0) throw new Error("Some skills have no figures.");
    });
  } finally {
    await models.close();
  }
}

import { expect, test } from "@playwright/test";
import { type ChatRequest, type ChatResponse, routingJob } from "@whetstone/testing";

import { type Site, withSite } from "./faults/site";
import { ADMIN, adminApi, upload } from "./support/api";
import { button, link, stat } from "./support/page";
import { expectSound } from "./support/screen";

const SKILLS = ["invoices", "refunds", "shipping"];
const TOPICS = ["dates", "totals", "names"];

/** `drifted` makes it fail at one skill's cases. While `holding`, it never answers about refunds. */
const model = { requests: 0, held: 0, holding: false, drifted: false };

function handler({ system, user }: ChatRequest): ChatResponse {
  model.requests += 1;
  const [, verb, name = ""] = /(Ask|Check) (\w+) for/.exec(user) ?? [];
  if (verb === "Ask") return { load: [name] };
  if (model.holding && name === "refunds") {
    model.held += 1;
    return { fault: "hang" };
  }
  return system.includes("Say yes") && !(model.drifted && name === "invoices") ? "yes" : "no";
}

async function addLibrary(site: Site) {
  const api = await adminApi(site.servers[0].url, "sign-up");
  await api.connections.create.mutate({
    ...{ name: "local", provider: "compatible", baseUrl: site.model.url, concurrency: 4 },
    ...{ models: ["target"], prices: { target: { input: 3, output: 15 } } },
  });
  const addSkill = (name: string) =>
    api.skills.create.mutate(upload(name, `---\nname: ${name}\ndescription: For ${name}.\n---\nSay yes.\n`));
  await addSkill("glossary");
  for (const name of SKILLS) {
    const { skillId } = await addSkill(name);
    const files = {
      cases: `input,expected\n${TOPICS.map((topic) => `Check ${name} for ${topic},yes\n`).join("")}`,
      queries: `query,should_trigger\n${TOPICS.map((topic) => `Ask ${name} for ${topic},true\n`).join("")}`,
    };
    for (const [kind, text] of Object.entries(files)) {
      const form = upload(`${name}-${kind}.csv`, text);
      form.set("skillId", skillId);
      await api.datasets.save.mutate(form);
    }
  }
}

test("Measure all keeps to its budget through Inngest when both servers are killed, and tells what got worse", async ({
  page,
}) => {
  await withSite({ ...routingJob({ cases: 30 }), handler }, { scheduler: "stand-in" }, async (site) => {
    const { url } = site.servers[0];
    await addLibrary(site);
    await page.request.post(`${url}/api/auth/sign-in/email`, { data: ADMIN, headers: { origin: url } });
    await page.goto(`${url}/library`);

    await test.step("the plan says what the budget covers", async () => {
      await button(page, "Measure all").click();
      await expect(stat(page, "Typical calls")).toContainText("82");
      await page.getByLabel("Call budget").fill("75");
      await expect(page.getByRole("list", { name: "Not covered by this budget (1)" })).toContainText(
        "shipping",
      );
      await expectSound(page, "batch-plan");
      model.holding = true;
      await button(page, "Start measuring").click();
      await expect(page.getByText("2 of 4 parts measured")).toBeVisible();
      await expect(button(page, "Measure all")).toBeDisabled();
      await expectSound(page, "batch-running");
    });

    await test.step("the requests that a kill loses count against the budget", async () => {
      await expect.poll(() => model.held).toBeGreaterThan(0);
      await Promise.all(site.servers.map((server) => server.kill()));
      model.holding = false;
      await Promise.all(site.servers.map((server) => server.restart()));
      await page.goto(`${url}/library/batches/1`);
      await expect(page.getByText("Incomplete")).toBeVisible({ timeout: 90_000 });
      await expect(stat(page, "Measured")).toHaveText("3 of 4 parts");
      expect(model.requests).toBe(27 + 18 + 18 + model.held);
      await expect(stat(page, "Calls")).toHaveText(`${model.requests} of 75 at most`);
    });

    await test.step("the next batch begins with what was left, and finds the drift", async () => {
      model.drifted = true;
      await page.goto(`${url}/library`);
      await expect(page.getByText("Batch 1 did not measure everything.")).toBeVisible();
      await button(page, "Measure all").click();
      await expect(page.getByLabel("Call budget")).toHaveValue("75");
      await button(page, "Start measuring").click();
      await expect(page.getByText("Worse in batch 2: invoices on invoices-cases")).toBeVisible();
      await link(page, "Open batch 2").click();
      await expect(page.getByRole("row").nth(1)).toContainText(/shipping.*Measured/);
      await expectSound(page, "batch");
    });

    await test.step("a schedule is set, and the runs name their batch", async () => {
      await link(page, "Batches").click();
      await button(page, "Set a schedule").click();
      await page.getByLabel("Time zone").selectOption("Europe/Paris");
      await expect(stat(page, "Typical calls")).toBeVisible();
      await expectSound(page, "batch-schedule");
      await button(page, "Save schedule").click();
      await expect(page.getByText("Every Monday at 06:00 (Europe/Paris)")).toBeVisible();
      await expectSound(page, "batches");
      await link(page, "Runs").click();
      await expect(link(page, "Batch 2")).toHaveCount(3);
      await expectSound(page, "batch-runs");
    });
  });
});

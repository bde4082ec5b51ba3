import { expect, test } from "@playwright/test";
import { routingJob, startModelServer } from "@whetstone/testing";

import { setUpJob } from "./support/api";
import { startDashboard } from "./support/dashboard";

const job = routingJob({ cases: 50, testSplit: true });
const IN_FLIGHT = 8;

for (const ending of ["kill", "stop"] as const) {
  test(`after a ${ending} in the middle of an epoch, a run goes on by itself and records each epoch once`, async () => {
    let hangAfter = Number.POSITIVE_INFINITY;
    const model = await startModelServer((request) =>
      model.requests.length > hangAfter ? { fault: "hang" } : job.handler(request),
    );
    const first = await startDashboard();
    const { start } = await setUpJob(first.url, job, model.url);
    const readCalm = await start();
    await expect.poll(async () => (await readCalm()).status).toBe("done");
    const calm = await readCalm();

    // The baseline takes 20 calls and epoch 1 takes 41, so this is part of the way through epoch 2's gate.
    model.requests.length = 0;
    hangAfter = 90;
    const read = await start();
    await expect.poll(() => model.requests.length).toBe(hangAfter + IN_FLIGHT);
    expect(await read()).toMatchObject({ status: "running", epoch: 1 });
    expect(await first[ending]()).toBe(ending === "stop" ? 0 : undefined);

    hangAfter = Number.POSITIVE_INFINITY;
    const second = await startDashboard({ dataDir: first.dataDir, port: Number(new URL(first.url).port) });
    await expect.poll(async () => (await read()).status, { timeout: 90_000 }).toBe("done");
    const run = await read();
    expect(run.epochs.map(({ epoch }) => epoch)).toEqual([0, 1, 2, 3, 4, 5]);
    expect(run.epochs).toEqual(calm.epochs);
    expect(run.calls).toEqual({ ...calm.calls, lost: IN_FLIGHT });
    expect(model.requests).toHaveLength(calm.calls.made + IN_FLIGHT);
    await second.stop();
    await model.close();
  });
}

test("a tight budget holds across kills, and the calls that they lost pause the run", async () => {
  // The baseline and one epoch take 61 calls, which fit unless the 16 that are lost count.
  const maxCalls = 72;
  let hangAfter = 10;
  const model = await startModelServer((request) =>
    model.requests.length > hangAfter ? { fault: "hang" } : job.handler(request),
  );
  let dashboard = await startDashboard();
  const { dataDir, url } = dashboard;
  const read = await (await setUpJob(url, job, model.url)).start({ preset: "classic", maxCalls });
  for (const next of [36, Number.POSITIVE_INFINITY]) {
    await expect.poll(() => model.requests.length, { timeout: 90_000 }).toBe(hangAfter + IN_FLIGHT);
    await dashboard.kill();
    hangAfter = next;
    dashboard = await startDashboard({ dataDir, port: Number(new URL(url).port) });
  }

  await expect.poll(async () => (await read()).status, { timeout: 90_000 }).toBe("paused");
  const { limitReached, calls } = await read();
  expect([limitReached, calls.lost]).toEqual(["budget", 2 * IN_FLIGHT]);
  expect(calls.made + calls.lost).toBe(model.requests.length);
  expect(model.requests.length).toBeLessThanOrEqual(maxCalls);
  await dashboard.stop();
  await model.close();
});

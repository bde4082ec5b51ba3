import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { beforeEach, expect, it, onTestFinished, vi } from "vitest";

import { withConnection } from "../connection";
import { createCluster } from "./cluster";
import { openHome } from "./home";
import { startLocalPostgres } from "./postgres";
import { describeProcess } from "./processes";
import { findPrograms } from "./programs";

let parent: string;
let folder: string;

const start = () => startLocalPostgres(folder, { durable: false });
const query = async (url: string, sql: string) =>
  (await withConnection(url, (client) => client.query(sql))).rows;

beforeEach(() => {
  // Private, like /root: when the tests run as root, `nobody` cannot enter it.
  parent = mkdtempSync(path.join(tmpdir(), "whetstone-local-"));
  folder = path.join(parent, "postgres");
  return () => rmSync(parent, { recursive: true });
});

it("listens only on loopback, and knows the case of letters beyond ASCII", async () => {
  const { url, stop } = await start();

  const rows = await query(url, "SELECT current_setting('listen_addresses') AS address, lower('É') AS lower");
  await stop();

  expect(rows).toEqual([{ address: "127.0.0.1", lower: "é" }]);
});

it("starts after a reboot has given its pid to another program, which it leaves alone", async () => {
  const first = await start();
  await query(first.url, "CREATE TABLE note AS SELECT 'kept' AS text");
  const pidFile = path.join(folder, "data/postmaster.pid");
  const stale = readFileSync(pidFile, "utf8");
  await first.stop();
  const bystander = spawn(process.execPath, ["-e", "process.stdin.resume()"], { env: {} });
  onTestFinished(() => void bystander.kill());
  writeFileSync(pidFile, stale.replace(/^\d+/, String(bystander.pid)));

  const second = await start();
  const rows = await query(second.url, "SELECT text FROM note");
  await second.stop();

  expect(rows).toEqual([{ text: "kept" }]);
  expect(describeProcess(bystander.pid ?? 0)).not.toBeNull();
});

it("starts again at its address when it is killed, and gives the cause when it cannot", async () => {
  const { url, keepRunning, stop } = await start();
  await query(url, "CREATE TABLE note AS SELECT 'kept' AS text");
  const kill = () =>
    process.kill(
      Number.parseInt(readFileSync(path.join(folder, "data/postmaster.pid"), "utf8"), 10),
      "SIGKILL",
    );
  const onRestart = vi.fn();
  const ended = keepRunning(new AbortController().signal, onRestart).catch(String);

  kill();
  await vi.waitFor(() => expect(onRestart).toHaveBeenCalledOnce(), { timeout: 30_000 });
  expect(await query(url, "SELECT text FROM note")).toEqual([{ text: "kept" }]);

  writeFileSync(path.join(folder, "data/postgresql.auto.conf"), "work_mem = plenty\n");
  kill();
  expect(await ended).toMatch(
    /PostgreSQL stopped, and did not start again \(configuration file .* contains errors/,
  );
  await stop();
});

it("starts over a cluster that was only half made", async () => {
  mkdirSync(path.join(folder, "data.new"), { recursive: true });
  writeFileSync(path.join(folder, "data.new/PG_VERSION"), "15\n");

  const { url, stop } = await start();
  const rows = await query(url, "SELECT 1 AS one");
  await stop();

  expect(rows).toEqual([{ one: 1 }]);
});

it("reopens a cluster with the major version that made it, from the embedded package if need be", async () => {
  const scratch = path.join(tmpdir(), `${path.basename(parent)}-programs`);
  mkdirSync(scratch, { mode: 0o755 });
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  await createCluster(
    openHome(folder),
    findPrograms(17, () => scratch),
    false,
  );

  const { url, stop } = await start();
  const rows = await query(url, "SHOW server_version");
  await stop();

  expect(rows).toEqual([{ server_version: expect.stringMatching(/^17\./) }]);
});

it("names the version to install when it cannot open the cluster", async () => {
  mkdirSync(path.join(folder, "data"), { recursive: true });
  writeFileSync(path.join(folder, "data/PG_VERSION"), "99\n");

  await expect(start()).rejects.toThrow("made by PostgreSQL 99, which was not found");
});

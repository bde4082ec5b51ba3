import { spawn } from "node:child_process";
import { chmodSync, cpSync, existsSync, readFileSync } from "node:fs";

import { FAKE_KEY } from "@whetstone/testing";
import { describe, expect, it, onTestFinished, vi } from "vitest";

import { evaluate, resume } from ".";
import { orderCase } from "./testing/orders";
import { isSleeping, oddSeconds, programRun } from "./testing/programs";

/** A run whose agent is this shell script. `$HOME` is a folder of the test's. */
function commandRun(cases: object[], script: string, variables = {}) {
  const made = programRun(
    cases,
    { "agent.sh": `#!/bin/sh\n${script}\n`, "home/secret": "HOME-SECRET" },
    variables,
  );
  chmodSync(made.path("agent.sh"), 0o755);
  return { ...made, options: { ...made.options, model: `command/${made.path("agent.sh")}` } };
}

describe("a command as the agent", () => {
  it.each(["bubblewrap", "portable"] as const)(
    "gets the case without its checks, and its changes reach the %s sandbox",
    async (sandbox) => {
      const checks = [
        { type: "contains", path: "out/total.txt", value: "1007" },
        { type: "contains", value: "EXPECTED" },
        {
          type: "command",
          run: "test -d empty && test -L alias && test ! -e gone && test -f was-file/a && test -f was-folder && test -x run.sh",
        },
        { type: "contains", path: "link.txt", value: "SECRET" },
      ];
      const setup = "mkdir out gone was-folder && touch gone/a was-file was-folder/a run.sh";
      const { options, path, episodes, leftOnDisk } = commandRun(
        [orderCase(7, { checks, setup, env: { SHOP: "7" } })],
        `cat > "$HOME/given.json"
      bash ../skills/orders/scripts/sum.sh orders.csv > out/total.txt
      rm -r gone was-file was-folder; mkdir empty was-file; touch was-file/a was-folder; chmod +x run.sh
      ln -s orders.csv alias; ln -s "$HOME/secret" link.txt; ln -s "$HOME" home; mkfifo pipe
      echo "EXPECTED$SHOP"`,
      );

      const result = await evaluate({ ...options, sandbox });

      const given = readFileSync(path("home/given.json"), "utf8");
      expect(result).toMatchObject({ calls: { target: 1 } });
      expect(episodes()[0].checks.map(({ passed }) => passed)).toEqual([true, true, true, false]);
      expect(episodes()[0].answer).toBe("EXPECTED");
      expect(JSON.stringify(episodes()[0].changes)).not.toContain("HOME-SECRET");
      expect(JSON.parse(given)).toMatchObject({
        id: "order-7",
        files: ["orders.csv"],
        env: { SHOP: "7" },
        skill: { name: "orders", path: expect.stringMatching(/skills\/orders$/) },
      });
      expect(given).not.toMatch(/EXPECTED|1007/);
      expect(leftOnDisk()).toEqual([]);
    },
  );

  it("may print an episode, and is never scored on what it did not report or could not do", async () => {
    const episode = { output: "Done.", transcript: [{ kind: "tool", name: "Bash" }], turns: 2 };
    const checks = [{ type: "tool_used", tool: "Bash" }];
    const cases = [
      ...["episode", "text", "crash", "leak"].map((prompt, at) =>
        orderCase(at, {
          prompt,
          checks: at < 2 ? checks : ["a.txt"].map((path) => ({ type: "file_exists", path })),
        }),
      ),
      orderCase(5, { setup: "ln -s /usr outside" }),
    ];
    const { options, episodes } = commandRun(
      cases,
      `case $(cat) in *'"input":"episode'*) echo '${JSON.stringify(episode)}';; *'"input":"crash'*) echo "No $MY_KEY" >&2; exit 3;; *'"input":"leak'*) echo $MY_KEY > a.txt;; esac`,
      { MY_KEY: FAKE_KEY },
    );

    expect(await evaluate(options)).toMatchObject({ judged: 1, left_out: 2 });

    const byId = Object.fromEntries(episodes().map((line) => [line.case_id, line]));
    expect(byId["order-0"]).toMatchObject({ score: 1, turns: 2 });
    expect([1, 2, 3, 5].map((number) => byId[`order-${number}`].error)).toEqual([
      'A check needs "transcript", which your command did not print.',
      "Your command failed (exit code 3). No [key]",
      expect.stringContaining("the value of MY_KEY"),
      expect.stringContaining("a link that leads out of the workspace"),
    ]);
  });

  it.each([
    ["truncate -s 300M big", "grew past 256 MB"],
    ["yes", "wrote more than 8 MB"],
  ])("is not scored after `%s`", async (script, message) => {
    const { options, episodes } = commandRun([orderCase(1)], script);
    expect(await evaluate(options)).toMatchObject({ judged: 0 });
    expect(episodes()[0].error).toContain(message);
  });

  it("is said not to be confined, cannot judge, and is not run unasked from a journal that was moved", async () => {
    const { options, path } = commandRun([orderCase(1)], "true");
    const said: string[] = [];
    await evaluate({ ...options, onEvent: (event) => said.push(JSON.stringify(event)) });
    expect(said.join()).toContain("not confined");
    cpSync(path("out"), path("moved"), { recursive: true });
    await expect(resume(path("moved"))).rejects.toThrow("confirm what it uses");
    await expect(evaluate({ ...options, harness: "chat" })).rejects.toThrow(/agent/);
    const judged = [{ input: "Hello?", expectations: ["It greets."] }];
    await expect(evaluate({ ...options, cases: judged, model: "codex/gpt-5.5" })).rejects.toThrow(
      /judge-?model/i,
    );
  });

  describe.runIf(existsSync("/proc/self"))("leaves no process or folder", () => {
    const asleep = (seconds: string): string => `(setsid sleep ${seconds} &); sleep ${seconds}`;

    it("after Cancel", async () => {
      const seconds = oddSeconds();
      const { options, leftOnDisk } = commandRun([orderCase(1)], asleep(seconds));
      const cancel = new AbortController();
      const running = evaluate({ ...options, signal: cancel.signal }).catch(() => null);
      await vi.waitUntil(() => isSleeping(seconds), { timeout: 100_000 });
      cancel.abort();
      expect((await running)?.score ?? null).toBeNull();
      expect([isSleeping(seconds), leftOnDisk()]).toEqual([false, []]);
    });

    it("after Whetstone is killed outright", async () => {
      const seconds = oddSeconds();
      const { options, leftOnDisk } = commandRun([orderCase(1)], asleep(seconds));
      const source = `(await import(${JSON.stringify(new URL("index.ts", import.meta.url).href)})).evaluate(${JSON.stringify(options)})`;
      const whetstone = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", source], {
        stdio: "inherit",
      });
      onTestFinished(() => void whetstone.kill("SIGKILL"));
      await vi.waitUntil(() => isSleeping(seconds), { timeout: 100_000 });
      expect(leftOnDisk()).toHaveLength(1);
      whetstone.kill("SIGKILL");
      await vi.waitUntil(() => !isSleeping(seconds) && leftOnDisk().length === 0, { timeout: 20_000 });
    });
  });
});

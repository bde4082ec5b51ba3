import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { SANDBOX_NAMES, type Sandbox, SandboxError } from "@whetstone/core";
import { beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";

import { chooseSandbox, openSandbox } from "./index";
import { BUBBLEWRAP_DISK_BYTES, MB, MOST_OUTPUT_BYTES, PORTABLE_DISK_BYTES } from "./limits";
import { descendants, file, listener, opened, openFolder, processes } from "./testing/helpers";

const isLinux = process.platform === "linux";
// CI must have both.
const names =
  process.env.CI || (await chooseSandbox("auto")) === "bubblewrap" ? SANDBOX_NAMES : (["portable"] as const);
const PATIENTLY = { timeout: 60_000 };

describe.each(names)("the %s sandbox", (name) => {
  const javascript = name === "portable" ? "js-exec" : "node";
  let sandbox: Sandbox;
  beforeAll(async () => {
    vi.stubEnv("WHETSTONE_TEST_KEY", "key-of-ours");
    sandbox = await openSandbox({ name });
  });

  it("runs a command on the workspace's files, with its input and variables", async () => {
    const { run, text } = await opened(sandbox, [file("data/in.txt", "é\n")]);

    const result = await run(
      'pwd; cat data/in.txt - > out.txt; echo "$NOTE" >&2; echo kept > /tmp/t; exit 3',
      {
        stdin: "typed",
        env: { NOTE: "it's $(not) run" },
      },
    );

    expect(result).toEqual({ stdout: "/workspace\n", stderr: "it's $(not) run\n", exitCode: 3, missing: [] });
    expect(await text("/workspace/out.txt")).toBe("é\ntyped");
    expect((await run('cat /tmp/t; echo "[$NOTE]"; cat')).stdout).toBe("kept\n[]\n");
    expect((await run(`wc -c <<'END'\n${"x".repeat(200_000)}\nEND`)).stdout.trim()).toBe("200001");
  });

  it("runs a skill's Python script as Python would, and JavaScript", async () => {
    const script = `#!/usr/bin/env python3
from __future__ import annotations
import pathlib, sys
from helper import NAME
pathlib.Path("/workspace/out.txt").write_text("""a
b""")
print(NAME, sys.argv[1:], sys.stdin.read(), end="")
sys.exit("stopped")
`;
    const skills = [file("s/run.py", script, true), file("s/helper.py", "NAME = 'é'")];
    const { run, text } = await opened(
      sandbox,
      [file("a.js", "console.log(require('fs').readFileSync('out.txt', 'utf8'))")],
      skills,
    );

    expect(await run(".skills/s/run.py 'x y'", { stdin: "ü" })).toMatchObject({
      stdout: "é ['x y'] ü",
      stderr: "stopped\n",
      exitCode: 1,
    });
    expect(await text("out.txt")).toBe("a\nb");
    expect((await run(`${javascript} a.js`)).stdout).toBe("a\nb\n");
  });

  it("runs an awk program from a file", async () => {
    const files = [
      file("sum.awk", "#!/usr/bin/awk -f\n{ sum += $2 }\nEND { print sum + more }\n", true),
      file("rows", "a,1\nb,2\n"),
    ];
    const { run } = await opened(sandbox, files);

    expect((await run("awk -F, -f sum.awk -v more=4 rows; ./sum.awk -F , < rows")).stdout).toBe("7\n3\n");
  });

  it("reads, writes, lists and removes files, and stamps those that changed", async () => {
    const files = [
      file("b.sh", "echo 1", true),
      file("a/same", "same"),
      file("a/edited", "old"),
      file("gone/x", ""),
    ];
    const { workspace, run, text } = await opened(sandbox, files, [file("s/SKILL.md", "skill")]);
    const before = new Map((await workspace.list()).map((entry) => [entry.path, entry.stamp]));

    await run("printf new > a/edited; ln -s a folder; ln -s /workspace/a/same link");
    await workspace.write(file("b.sh", "echo 2"));
    await workspace.write(file("folder/deep/made", "by us"));
    await workspace.remove("gone");
    await workspace.remove("never/was");

    expect(
      (await workspace.list()).map(({ stamp, ...entry }) => ({
        ...entry,
        isNew: stamp !== before.get(entry.path),
      })),
    ).toEqual([
      { path: ".skills/s/SKILL.md", size: 5, executable: false, isNew: false },
      { path: "a/deep/made", size: 5, executable: false, isNew: true },
      { path: "a/edited", size: 3, executable: false, isNew: true },
      { path: "a/same", size: 4, executable: false, isNew: false },
      { path: "b.sh", size: 6, executable: true, isNew: true },
      { path: "folder", size: 1, executable: false, link: "a", isNew: true },
      { path: "link", size: 17, executable: false, link: "/workspace/a/same", isNew: true },
    ]);
    expect(await text("link")).toBe("same");
    expect(await workspace.read("a/../b.sh", 4)).toEqual(new Uint8Array(Buffer.from("echo")));
    expect((await run("echo more >> a/deep/made && touch a/deep/other && ./b.sh")).stdout).toBe("2\n");
    await expect(text("nothing")).rejects.toMatchObject({ reason: "missing" });
    await expect(text("a")).rejects.toMatchObject({ reason: "not-a-file" });
    await expect(workspace.write(file("a", ""))).rejects.toMatchObject({ reason: "not-a-file" });
    await expect(workspace.write(file("b.sh/x", ""))).rejects.toMatchObject({ reason: "not-a-file" });
  });

  it("names the programs that were missing, in scripts too", async () => {
    const files = [
      file("a.sh", "#!/bin/sh\nno-second\n", true),
      file("b", "#!/usr/bin/env no-third\n", true),
    ];
    const { run } = await opened(sandbox, files);

    const { missing } = await run(
      "no-first 2>/dev/null; ./a.sh; ./b; cat no-file; ./no-script; command -v no-test",
    );

    expect(missing.sort()).toEqual(["no-first", "no-second", "no-third"]);
  });

  it("shows nothing of our environment, our files or another episode, and changes nothing outside", async () => {
    const folder = openFolder();
    const answers = path.join(folder, "answers.csv");
    writeFileSync(answers, "answer-of-ours", { mode: 0o666 });
    const other = await opened(sandbox, [file("theirs.txt", "work-of-ours")]);
    await other.run("cp theirs.txt /tmp/theirs.txt");
    const { run } = await opened(sandbox);
    const places = [
      answers,
      `../..${answers}`,
      `/proc/1/root${answers}`,
      "theirs.txt",
      "/tmp/theirs.txt",
      "/proc/self/environ",
      "/proc/1/environ",
    ];
    const list = JSON.stringify(places);

    const results = [
      await run(`echo ran; env; cat ${places.join(" ")}; rm ${answers}; touch ${folder}/new`),
      await run("python3 -", {
        stdin: `import os\nprint("ran", os.environ)\nfor p in ${list}:\n  try: print(open(p).read()); open(p, "w")\n  except OSError: pass`,
      }),
      await run(javascript, {
        stdin: `console.log("ran", process.env); for (const p of ${list}) try { console.log(require("fs").readFileSync(p, "utf8")) } catch {}`,
      }),
    ];

    for (const { stdout } of results) expect(stdout).toMatch(/^ran/);
    expect(JSON.stringify(results)).not.toContain("-of-ours");
    expect(readdirSync(folder)).toEqual(["answers.csv"]);
    expect(readFileSync(answers, "utf8")).toBe("answer-of-ours");
    expect(await other.text("theirs.txt")).toBe("work-of-ours");
  });

  it("reaches no server of this machine", async () => {
    const server = await listener({ host: "127.0.0.1", port: 0 });
    const url = `http://127.0.0.1:${server.port}/`;
    const { run } = await opened(sandbox);

    await run(`curl -s ${url}; echo > /dev/tcp/127.0.0.1/${server.port}`);
    const python = await run(
      `python3 -c "import socket; socket.create_connection(('127.0.0.1', ${server.port}))"`,
    );
    const script = await run(javascript, { stdin: `fetch("${url}").catch(() => console.log("refused"))` });

    expect(python.stderr).toMatch(/refused|unreachable/);
    expect(script.stdout).toBe("refused\n");
    expect(server.connections).toBe(0);
  });

  it("keeps the skill as it is", async () => {
    const { workspace, run, text, paths } = await opened(sandbox, [], [file("s/SKILL.md", "skill")]);
    await run("ln -s .skills/s folder; ln -s .skills/s/SKILL.md link");

    for (const command of [
      "echo x > .skills/s/SKILL.md",
      "echo x >> link",
      "touch folder/new",
      "chmod +x link",
      "rm -r .skills/s",
      "mv .skills moved",
      `python3 -c "open('link', 'w')"`,
    ]) {
      expect((await run(command)).exitCode, command).not.toBe(0);
    }
    await expect(workspace.write(file("folder/SKILL.md", "x"))).rejects.toMatchObject({
      reason: "read-only",
    });
    await expect(workspace.remove(".skills")).rejects.toMatchObject({ reason: "read-only" });

    expect(await text(".skills/s/SKILL.md")).toBe("skill");
    expect(await paths()).toEqual([".skills/s/SKILL.md", "folder", "link"]);
  });

  it("leads none of our own file calls outside, by .. or by a link", async () => {
    const folder = openFolder();
    writeFileSync(path.join(folder, "key"), "key");
    const { workspace, run, text, paths } = await opened(sandbox, [file("answer", "wrong")]);
    await run(
      `ln -s ${folder} out; ln -s ../..${folder} up; ln -s ${folder}/key key; ln -s loop loop; ln -s answer expected`,
    );

    for (const way of [`${folder}/key`, `../..${folder}/key`, "out/key", "up/key", "/workspace/../tmp/key"]) {
      await expect(text(way)).rejects.toMatchObject({ reason: "outside" });
      await expect(workspace.write(file(way, "x"))).rejects.toMatchObject({ reason: "outside" });
      await expect(workspace.remove(way)).rejects.toMatchObject({ reason: "outside" });
    }
    await expect(text("key")).rejects.toMatchObject({ reason: "outside" });
    await expect(text("loop")).rejects.toMatchObject({ reason: "missing" });
    await expect(sandbox.open({ files: [file("../x", "")], skills: [] })).rejects.toMatchObject({
      reason: "outside",
    });
    await expect(sandbox.open({ files: [], skills: [file("../x", "")] })).rejects.toMatchObject({
      reason: "outside",
    });
    await workspace.write(file("key", "replaces the link"));
    await workspace.write(file("expected", "right"));
    await workspace.remove("out");

    expect(await paths()).toEqual(["answer", "expected", "key", "loop", "up"]);
    expect(await text("answer")).toBe("wrong");
    expect(readFileSync(path.join(folder, "key"), "utf8")).toBe("key");
  });

  it("stops an endless loop in any language, while other workspaces go on", async () => {
    const loops = [
      "while :; do :; done",
      "awk 'BEGIN { while (1) {} }'",
      "echo a | sed ':a; ba'",
      "python3 -c 'while True: pass'",
      `echo '/(a+)+$/.test("${"a".repeat(60)}!")' | ${javascript}`,
    ];

    await Promise.all(
      loops.map(async (loop) => {
        const { run, text } = await opened(sandbox, [file("work", "kept")]);
        expect(await run(loop, { timeoutMs: 500 }), loop).toMatchObject({ limit: "time", exitCode: 124 });
        expect(await text("work")).toBe("kept");
        expect((await run("echo on")).stdout).toBe("on\n");
      }),
    );
  });

  it("cuts endless output", async () => {
    const { run } = await opened(sandbox, [file("lines", `${"x".repeat(1023)}\n`.repeat(1024))]);

    const { stdout, limit } = await run("while :; do cat lines; done");

    expect(limit).toBe("output");
    expect(stdout.length).toBeGreaterThan(0);
    expect(stdout.length).toBeLessThanOrEqual(MOST_OUTPUT_BYTES);
  });

  it("stops a command that takes too much memory", async () => {
    const { run } = await opened(sandbox);
    // Each is bounded, in case the limit fails.
    const command = {
      bubblewrap: `for i in 1 2 3; do python3 -c "import time; x = b'x' * 800_000_000; time.sleep(60)" & done; wait`,
      portable: "x=a; for i in $(seq 28); do x=$x$x; done",
    }[name];

    expect((await run(command)).limit).toBe("memory");
    expect((await run("echo on")).stdout).toBe("on\n");
  });

  it("fills up, and can be emptied again", async () => {
    const most = name === "portable" ? PORTABLE_DISK_BYTES : BUBBLEWRAP_DISK_BYTES;
    const piece = { path: "piece", bytes: new Uint8Array(8 * MB) };
    const { workspace, run } = await opened(sandbox, [piece]);
    const fill = (folder: string) =>
      run(`for i in $(seq ${most / (8 * MB) + 1}); do cp piece ${folder}/$i || exit; done`);

    expect((await fill(".")).stderr).toMatch(/No space|ENOSPC/);
    expect((await fill("/tmp")).stderr).toMatch(/No space|ENOSPC/);
    await expect(workspace.write({ ...piece, path: "more" })).rejects.toMatchObject({ reason: "full" });
    expect((await workspace.list()).reduce((sum, { size }) => sum + size, 0)).toBeLessThanOrEqual(most);

    await run("rm 1 2");
    await workspace.write({ ...piece, path: "more" });
  });

  it("rejects a command that is aborted or closed under", async () => {
    const { workspace, run } = await opened(sandbox);
    const stop = new AbortController();
    const reason = new Error("Cancelled.");
    setTimeout(() => stop.abort(reason), 100);

    await expect(run("sleep 1000", { signal: stop.signal })).rejects.toBe(reason);
    expect((await run("echo on")).stdout).toBe("on\n");

    const closedUnder = expect(run("sleep 1000")).rejects.toThrow(SandboxError);
    await new Promise(setImmediate);
    await workspace.close();
    await closedUnder;
    await expect(workspace.list()).rejects.toThrow(SandboxError);
  });

  it.runIf(isLinux)("leaves no process and no file when our own process is killed", async () => {
    const temporary = openFolder();
    const owner = spawn(
      process.execPath,
      ["--import", "tsx", path.join(import.meta.dirname, "testing/owner.ts"), name],
      {
        env: { PATH: process.env.PATH, TMPDIR: temporary, TSX_DISABLE_CACHE: "1" },
        stdio: ["ignore", "pipe", "inherit"],
      },
    );
    onTestFinished(() => void owner.kill("SIGKILL"));
    await once(owner.stdout, "data");
    const started = descendants(owner.pid ?? 0);
    expect(started.map(({ command }) => command).join("\n")).toMatch(/sleep 100|shell\/main/);

    owner.kill("SIGKILL");

    const left = () => processes().filter(({ pid }) => started.some((child) => child.pid === pid));
    await expect.poll(left, PATIENTLY).toEqual([]);
    expect(readdirSync(temporary).filter((entry) => !entry.startsWith("tsx"))).toEqual([]);
  });
});

import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";

import { InputError, PathError, type Sandbox } from "@whetstone/core";
import { beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";

import { chooseSandbox, openSandbox } from "../index";
import { MOST_ENTRIES, MOST_PROCESSES } from "../limits";
import { descendants, file, listener, opened, openFolder } from "../testing/helpers";

const works = Boolean(process.env.CI) || (await chooseSandbox("auto")) === "bubblewrap";
const sleepers = () => descendants(process.pid).filter(({ command }) => command.startsWith("sleep "));

describe.runIf(works)("bubblewrap", () => {
  let sandbox: Sandbox;
  beforeAll(async () => {
    sandbox = await openSandbox({ name: "bubblewrap" });
  });

  it("has git, and lets nothing be written but the workspace and the temporary folders", async () => {
    const { run } = await opened(sandbox, [file("src/a", "a")]);

    expect(
      (await run("git init -q && git add . && git commit -qm first && git log --format=%s")).stdout,
    ).toBe("first\n");
    const writable = await run(
      String.raw`awk '$4 ~ /^rw/ && $3 != "devtmpfs" && $2 !~ /^\/dev\/[^s]/ { print $2 }' /proc/mounts`,
    );
    expect(writable.stdout.trim().split("\n").sort()).toEqual(["/dev/shm", "/tmp", "/workspace"]);
    expect((await run("unshare --user true")).stderr).toContain("not permitted");
  });

  it("holds a skill of as many files as one may have", async () => {
    const skills = Array.from({ length: 1000 }, (_, index) => file(`s/notes/${index}.md`, `${index}`));
    const { run } = await opened(sandbox, [], skills);

    expect((await run("cat .skills/s/notes/999.md")).stdout).toBe("999");
  });

  it("keeps a background process for the next command, and ends it on settle, abort and close", async () => {
    const { workspace, run } = await opened(sandbox);
    const leaveOne = async () => {
      await run("setsid sleep 1000 &");
      await expect.poll(sleepers, { timeout: 60_000 }).toHaveLength(1);
    };

    await leaveOne();
    expect((await run("grep -lx sleep /proc/*/comm")).exitCode).toBe(0);
    await workspace.settle();
    expect(sleepers()).toEqual([]);

    await leaveOne();
    await expect(run("sleep 1000", { signal: AbortSignal.timeout(50) })).rejects.toThrow();
    expect(sleepers()).toEqual([]);

    await leaveOne();
    await workspace.close();
    expect(descendants(process.pid)).toEqual([]);
  });

  it("limits the processes of each workspace on its own", async () => {
    const [crowded, other] = [await opened(sandbox), await opened(sandbox)];
    const script = `import os\nfor n in range(${2 * MOST_PROCESSES}):\n  try: os.posix_spawnp("sleep", ["sleep", "100"], {})\n  except OSError: break\nprint(n)`;

    const count = Number((await crowded.run("python3 -", { stdin: script })).stdout);

    expect(count).toBeGreaterThan(MOST_PROCESSES - 10);
    expect(count).toBeLessThan(MOST_PROCESSES);
    expect((await other.run("for i in $(seq 20); do sleep 1 & done")).stderr).toBe("");
    await crowded.workspace.settle();
    expect((await crowded.run("echo on | cat")).stdout).toBe("on\n");
  });

  it("stops a command that makes too many files", async () => {
    const { run } = await opened(sandbox);

    const { limit } = await run(`for ((i = 0; i <= ${MOST_ENTRIES}; i++)); do : > /tmp/$i; done; sleep 60`);

    expect(limit).toBe("memory");
    expect((await run("sleep 0.2; echo on")).stdout).toBe("on\n");
  });

  it("outlives a command that kills all it can", async () => {
    const { run } = await opened(sandbox);

    await run(
      "for signal in $(seq 64); do [ $signal = 10 ] || kill -$signal 1; done; kill -KILL -1; kill -USR1 1; sleep 9",
    );

    expect(await run("echo on")).toMatchObject({ stdout: "on\n", exitCode: 0 });
  });

  it("is not held up by a FIFO, nor kept out by permissions", async () => {
    const { workspace, run, text, paths } = await opened(sandbox, [file("a/b", "work")]);

    await run("mkfifo pipe; chmod 0 a/b a .");

    await expect(text("pipe")).rejects.toMatchObject({ reason: "not-a-file" });
    expect(await paths()).toEqual(["a/b"]);
    expect(await text("a/b")).toBe("work");
    await workspace.write(file("pipe", "a file"));
    expect(await text("pipe")).toBe("a file");
  });

  it("is not led outside by a link that a running process swaps in", async () => {
    const folder = openFolder();
    writeFileSync(path.join(folder, "key"), "secret");
    const { workspace, run, text, paths } = await opened(sandbox, [file("real/key", "own")]);
    const swap = `import os\nos.symlink("${folder}", "link")\nwhile True:\n  for name in ("real", "link"):\n    try: os.rename(name, "way"); os.rename("way", name)\n    except OSError: pass`;
    await workspace.write(file("swap.py", swap));
    await run("python3 swap.py >/dev/null 2>&1 &");
    const outcome = (work: Promise<unknown>) =>
      work.catch((error) => {
        if (error instanceof PathError) return error.reason;
        throw error;
      });

    const seen = new Set<unknown>();
    for (let round = 0; round < 2000 || !seen.has("own") || !seen.has("outside"); round += 1) {
      seen.add(await outcome(text("way/key")));
      await outcome(workspace.remove("way/absent"));
      expect(await paths()).not.toContain("link/key");
    }

    expect(seen).not.toContain("secret");
    expect(readdirSync(folder)).toEqual(["key"]);
  });

  it("shows a mount read-only with its programs on the PATH, and reaches no socket of this machine", async () => {
    const mount = openFolder();
    mkdirSync(path.join(mount, "bin"), { mode: 0o755 });
    writeFileSync(path.join(mount, "bin/tool"), "#!/bin/sh\necho tool", { mode: 0o777 });
    const mounted = await opened(await openSandbox({ name: "bubblewrap", mounts: [mount] }));
    const plain = await opened(sandbox);
    const addresses = [path.join(mount, "socket"), `\0${randomUUID()}`.padEnd(108, "x")];
    const servers = await Promise.all(
      addresses.map((address) => listener({ path: address, writableAll: !address.startsWith("\0") })),
    );

    expect((await mounted.run(`echo x > ${mount}/bin/tool; tool`)).stdout).toBe("tool\n");
    for (const { run } of [mounted, plain]) {
      for (const address of addresses) {
        const stdin = `import socket\nsocket.socket(socket.AF_UNIX).connect(${JSON.stringify(address)})`;
        expect((await run("python3 -", { stdin })).stderr).toContain("Errno");
      }
    }
    expect(servers.map(({ connections }) => connections)).toEqual([0, 0]);
    expect(readFileSync(path.join(mount, "bin/tool"), "utf8")).toContain("echo tool");
  });

  it("refuses a bad mount, with the next step", async () => {
    const [folder, base] = [openFolder(), openFolder()];
    for (const made of [folder, base]) mkdirSync(path.join(made, "bin"));
    writeFileSync(path.join(folder, "cases.csv"), "");
    writeFileSync(path.join(base, "bin/python"), "", { mode: 0o755 });
    symlinkSync(path.join(base, "bin/python"), path.join(folder, "bin/python"));
    const mounting = (mounts: string[], hidden: string[] = []) =>
      openSandbox({ name: "bubblewrap", mounts, hidden });

    await expect(mounting([path.join(folder, "absent")])).rejects.toThrow(InputError);
    await expect(mounting([path.join(folder, "cases.csv")])).rejects.toThrow("it is a file");
    await expect(mounting(["."])).rejects.toThrow("Name a smaller folder");
    await expect(mounting([folder], [path.join(folder, "cases.csv")])).rejects.toThrow(
      /would see .*cases.csv/,
    );
    await expect(mounting([folder])).rejects.toThrow(`its Python is a link to ${base}`);
    await expect(mounting([folder, base])).resolves.toMatchObject({ name: "bubblewrap" });
    await expect(openSandbox({ name: "portable", mounts: [base] })).rejects.toThrow(
      "Use the bubblewrap sandbox",
    );
  });
});

it.runIf(process.platform === "linux")(
  "falls back where bwrap fails, and says why when it was asked for",
  async () => {
    const folder = openFolder();
    const script = "#!/bin/sh\necho 'bwrap: No permissions to create new namespace' >&2; exit 1";
    writeFileSync(path.join(folder, "bwrap"), script, { mode: 0o755 });
    vi.stubEnv("PATH", folder);
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.resetModules();
    const fresh = await import("../index");

    expect(await fresh.chooseSandbox("auto")).toBe("portable");
    await expect(fresh.chooseSandbox("bubblewrap")).rejects.toThrow(
      /No permissions .* Or use the portable sandbox/,
    );
  },
);

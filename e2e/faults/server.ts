import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";

import { type Dashboard, startDashboard } from "../support/dashboard";
import { until } from "./until";

/** One of several built servers on a database. It comes back at the same address. */
export class Server {
  readonly url: string;
  /** Whether a load balancer would send it requests. */
  up = true;
  readonly #env: Record<string, string>;
  #dashboard: Dashboard;
  #earlierOutput = "";

  private constructor(env: Record<string, string>, dashboard: Dashboard) {
    this.#env = env;
    this.#dashboard = dashboard;
    this.url = dashboard.url;
  }

  static async start(env: Record<string, string>): Promise<Server> {
    return new Server(env, await startDashboard({ env }));
  }

  output(): string {
    return this.#earlierOutput + this.#dashboard.output();
  }

  async kill(): Promise<void> {
    this.up = false;
    await this.#dashboard.kill();
  }

  /** SIGTERM. Throws unless it ends cleanly. */
  async stop(): Promise<void> {
    this.up = false;
    const code = await this.#dashboard.stop();
    if (code !== 0)
      throw new Error(`After SIGTERM a server exited with ${code}:\n${this.#dashboard.output()}`);
  }

  async restart(): Promise<void> {
    this.#earlierOutput = this.output();
    const start = () => startDashboard({ env: this.#env, port: Number(new URL(this.url).port) });
    // While the port was free, some outgoing connection may have been given it.
    this.#dashboard = await start().catch(() => sleep(5000).then(start));
    this.up = true;
  }

  /** Suspends the web app, which then goes on with its steps as if no time had passed. */
  async freeze(ms: number): Promise<void> {
    const pid = Number(execFileSync("pgrep", ["-P", String(this.#dashboard.pid)], { encoding: "utf8" }));
    this.up = false;
    process.kill(pid, "SIGSTOP");
    await sleep(ms);
    process.kill(pid, "SIGCONT");
    this.up = true;
    await this.healthy();
  }

  /** Settles once it answers, and can reach its database. */
  healthy(): Promise<void> {
    const isHealthy = () =>
      fetch(`${this.url}/api/health`).then(
        async (response) => (await response.text()).includes('"ok"'),
        () => false,
      );
    return until("a server to reach its database", isHealthy, { everyMs: 100 });
  }
}

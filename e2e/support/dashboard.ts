import { launchServe, type ServeOptions } from "./serve-process";

export type Dashboard = {
  /** Where it listens, without a final slash. */
  url: string;
  dataDir: string;
  /** Of `whetstone serve`, whose child is the web app. */
  pid: number | undefined;
  /** Stops it as an operator would, and gives its exit code. The data folder stays. */
  stop(signal?: "SIGTERM" | "SIGINT"): Promise<number | null>;
  /** A crash: SIGKILL. Its Postgres runs on until the next start on the same data folder. */
  kill(): Promise<void>;
  output(): string;
};

/** Starts the built `whetstone serve`, and waits until it has printed its address. */
export async function startDashboard(options: ServeOptions = {}): Promise<Dashboard> {
  const { child, dataDir, exited, output } = launchServe(options);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout?.on("data", () => {
      const addresses = output().matchAll(/^(?:Whetstone is running at|It listens on) (\S+)\n/gm);
      const address = [...addresses].at(-1)?.[1];
      if (address) resolve(address);
    });
    exited.then((code) => reject(new Error(`whetstone serve exited with ${code}:\n${output()}`)), reject);
  });
  const end = (signal: NodeJS.Signals): Promise<number | null> => {
    child.kill(signal);
    return exited;
  };
  return {
    url,
    dataDir,
    pid: child.pid,
    output,
    stop: (signal = "SIGTERM") => end(signal),
    kill: async () => void (await end("SIGKILL")),
  };
}

import { InputError, type Sandbox, type SandboxName } from "@whetstone/core";

/**
 * The sandbox that a name stands for on this machine. `auto` is bubblewrap where that works, and otherwise the portable
 * one. Asking for bubblewrap where it does not work is an `InputError`.
 */
export async function chooseSandbox(name: SandboxName | "auto"): Promise<SandboxName> {
  if (name === "portable") return name;
  const { bubblewrapProblem } = await import("./bubblewrap/sandbox");
  const problem = await bubblewrapProblem();
  if (problem === undefined) return "bubblewrap";
  if (name === "auto") return "portable";
  throw new InputError(`The bubblewrap sandbox does not work here. ${problem} Or use the portable sandbox.`);
}

/** `mounts` are folders of this machine that commands may read, each at its own path. */
export async function openSandbox(options: {
  name: SandboxName | "auto";
  mounts?: readonly string[] | undefined;
}): Promise<Sandbox> {
  const { mounts = [] } = options;
  if ((await chooseSandbox(options.name)) === "bubblewrap") {
    const { bubblewrapSandbox } = await import("./bubblewrap/sandbox");
    return bubblewrapSandbox(mounts);
  }
  if (mounts.length > 0) {
    throw new InputError(
      "The portable sandbox cannot mount a folder, since it runs none of this machine's programs. Use the bubblewrap sandbox, or leave out the mount.",
    );
  }
  const { portableSandbox } = await import("./portable/sandbox");
  return portableSandbox();
}

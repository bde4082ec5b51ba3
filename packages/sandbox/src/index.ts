import { InputError, type Sandbox, type SandboxName } from "@whetstone/core";

export { openNameless } from "./nameless-file";

/**
 * The sandbox that a name stands for on this machine. `auto` is bubblewrap where that works, and otherwise the portable
 * one. Asking for bubblewrap where it does not work is an `InputError`.
 */
export async function chooseSandbox(name: SandboxName | "auto"): Promise<SandboxName> {
  if (name === "portable") return name;
  const { probeBubblewrap } = await import("./bubblewrap/sandbox");
  const found = await probeBubblewrap();
  if (!("problem" in found)) return "bubblewrap";
  if (name === "auto") return "portable";
  throw new InputError(
    `The bubblewrap sandbox does not work here. ${found.problem} Or use the portable sandbox.`,
  );
}

export async function openSandbox(options: {
  name: SandboxName | "auto";
  /** Folders of this machine that commands may read, each at its own path. */
  mounts?: readonly string[] | undefined;
  /** Files and folders, such as the dataset, that must stay unseen even if they lie in a mount or under /usr. */
  hidden?: readonly string[] | undefined;
}): Promise<Sandbox> {
  const { mounts = [], hidden = [] } = options;
  if ((await chooseSandbox(options.name)) === "bubblewrap") {
    const { bubblewrapSandbox } = await import("./bubblewrap/sandbox");
    return bubblewrapSandbox(mounts, hidden);
  }
  if (mounts.length > 0) {
    throw new InputError(
      "The portable sandbox cannot mount a folder, since it runs none of this machine's programs. Use the bubblewrap sandbox, or leave out the mount.",
    );
  }
  const { portableSandbox } = await import("./portable/sandbox");
  return portableSandbox();
}

import { closeSync } from "node:fs";
import { isatty } from "node:tty";

/**
 * As Node exits it restores the terminal's settings, and aborts with a core dump if the terminal has been closed. It
 * leaves alone a descriptor that is no longer open.
 */
export function outliveTerminal(): void {
  const terminals = [0, 1, 2].filter(isatty);
  process.on("exit", () => {
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  });
}

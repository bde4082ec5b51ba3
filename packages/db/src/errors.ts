/** The dashboard cannot start as it is set up. The message is one line, and never holds a password. */
export class SetupError extends Error {
  override name = "SetupError";
}

/** The server could not be reached, or failed. The user's input is not known to be at fault. */
export class ServerError extends Error {
  override name = "ServerError";
}

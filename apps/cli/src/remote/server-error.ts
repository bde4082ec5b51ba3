/** The server could not be reached, or failed. What was asked of it may well be right. */
export class ServerError extends Error {
  override name = "ServerError";
}

/** The thing does not exist, or is in another workspace: callers must not be able to tell which. */
export class NotFoundError extends Error {
  override name = "NotFoundError";

  constructor(thing: string) {
    super(`There is no such ${thing} in this workspace. Check the link, or pick one from the list.`);
  }
}

/** The caller's role allows the procedure, but not on this thing. */
export class ForbiddenError extends Error {
  override name = "ForbiddenError";
}

/** The request is well formed, but the present state of things does not allow it. */
export class ConflictError extends Error {
  override name = "ConflictError";
}

/** All that a caller is told of an error that nobody foresaw. */
export const SERVER_FAULT = "The server could not do that. Try again; if it goes on, see the server's log.";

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

/** The request is valid, but the current state does not allow it. */
export class ConflictError extends Error {
  override name = "ConflictError";
}

/** The only message that a caller gets for an unexpected error. */
export const SERVER_FAULT =
  "The server could not do that. Try again. If this keeps happening, check the server's log.";

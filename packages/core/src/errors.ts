/** Something the user gave cannot be used. The message names the cause and the next step. */
export class InputError extends Error {
  override name = "InputError";
}

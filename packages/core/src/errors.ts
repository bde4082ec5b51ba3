/** Something the user gave cannot be used. The message names the cause and the next step. */
export class InputError extends Error {
  override name = "InputError";
}

/** One option of a run has a value that cannot be used. */
export class OptionError extends InputError {
  override name = "OptionError";
  /** The option's name, such as `maxCalls`. */
  readonly option: string;

  constructor(option: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.option = option;
  }
}

/** Ends work that was under way when its run was stopped. */
export class InterruptedError extends Error {
  override name = "InterruptedError";
}

import { InputError } from "@whetstone/core";

/** Extra headers for each request to a model, by name. The values are secrets. */
export type ExtraHeaders = Record<string, string>;

const NAME = /^[!#$%&'*+.^_`|~\da-z-]+$/i;
/** These frame a request or steer its connection. */
const OURS =
  /^(host|connection|keep-alive|upgrade|expect|te|trailer|transfer-encoding|accept-encoding|content-(length|type|encoding)|proxy-.*)$/i;

/** Throws an `InputError` for a header that cannot be sent. No message repeats a value, or a name that may be one. */
export function checkHeaders(headers: ExtraHeaders): void {
  for (const [name, value] of Object.entries(headers)) {
    if (!NAME.test(name) || name === "__proto__") {
      throw new InputError("A header's name holds a character that no name has. Use one such as X-Team-Id.");
    }
    if (OURS.test(name)) throw new InputError(`Whetstone sets the header ${name} itself. Leave it out.`);
    if (value.trim() === "") throw new InputError(`The header ${name} has no value. Give it one.`);
    if (/[^\t -~]/.test(value)) {
      throw new InputError(
        `The value of the header ${name} holds a line break or a character that is not ASCII. Copy it again.`,
      );
    }
  }
}

/** The headers in which the SDKs send a key. */
const KEY_HEADER = /^(authorization|(x-(goog-)?)?api-key)$/;

/** Adds the headers to each request. They replace any of the same name, and an empty key's header is left out. */
export function withHeaders(post: typeof fetch, extra: ExtraHeaders): typeof fetch {
  if (Object.keys(extra).length === 0) return post;
  return (input, init) => {
    const own = [...new Headers(init?.headers)];
    const headers = new Headers(
      own.filter(([name, value]) => !KEY_HEADER.test(name) || !/^(Bearer)?$/.test(value)),
    );
    for (const [name, value] of Object.entries(extra)) headers.set(name, value);
    return post(input, { ...init, headers });
  };
}

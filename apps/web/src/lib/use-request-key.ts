import { useState } from "react";

/**
 * A key to send with a form's change. It lasts as long as the form is on the page, so the server takes a double
 * click, or a second try after a lost reply, for the same request. With other input it is a new request.
 */
export function useRequestKey(): string {
  // A page served over plain HTTP from another machine has no `crypto.randomUUID`.
  return useState(() => crypto.getRandomValues(new Uint32Array(4)).join("-"))[0];
}

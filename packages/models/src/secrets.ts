import type { ModelReply, ModelRequest } from "@whetstone/core";

import type { ExtraHeaders } from "./headers";

/** A text that must not be stored or shown, and what stands in its place. */
export type Secret = { text: string; shownAs: string };

/** A shorter secret, such as the placeholder key "ollama" or a team's name, may also be a word of an answer. */
const SHORTEST_REAL_SECRET = 16;

export const isReal = ({ text }: Secret): boolean => text.length >= SHORTEST_REAL_SECRET;

/** The longest comes first, since it may hold a shorter one. */
export function secretsOf(apiKey: string, headers: ExtraHeaders = {}): Secret[] {
  // A server may repeat a token without its scheme, or inside JSON.
  const values = Object.values(headers)
    .flatMap((value) => [value.trim(), value.trim().replace(/^(Bearer|Basic|Token)\s+/i, "")])
    .flatMap((value) => [value, JSON.stringify(value).slice(1, -1)]);
  return [
    { text: apiKey, shownAs: "[key]" },
    ...[...new Set(values)].map((text) => ({ text, shownAs: "[header]" })),
  ]
    .filter(({ text }) => text !== "")
    .sort((a, b) => b.text.length - a.text.length);
}

/** A secret of a few characters, such as a header's "1", is hidden only where it stands alone. */
export function blanked(message: string, secrets: readonly Secret[]): string {
  return secrets.reduce(
    (rest, { text, shownAs }) =>
      text.length >= 6
        ? rest.replaceAll(text, shownAs)
        : rest.replace(new RegExp(`(?<![\\w[])${text.replace(/\W/g, "\\$&")}(?!\\w)`, "g"), shownAs),
    message,
  );
}

/** A careless gateway can repeat a secret in an answer, which is stored and shown. */
export function withoutSecrets(
  reply: ModelReply,
  request: ModelRequest,
  secrets: readonly Secret[],
): ModelReply {
  const real = secrets.filter(isReal);
  if (real.length === 0) return reply;
  // A header's value that the prompt holds too, such as a project's name, may be the right answer.
  const isPrompted = ({ text, shownAs }: Secret): boolean =>
    shownAs !== "[key]" && JSON.stringify([request.system, request.messages]).includes(text);
  const blank = (part: string): string =>
    blanked(
      part,
      real.filter((secret) => part.includes(secret.text) && !isPrompted(secret)),
    );
  const { text, loaded, calls, carried } = reply;
  return {
    ...reply,
    text: blank(text),
    ...(loaded && { loaded: loaded.map(blank) }),
    ...(calls && {
      calls: calls.map(({ id, name, input }) => ({ id: blank(id), name: blank(name), input: blank(input) })),
    }),
    ...(carried && { carried: blank(carried) }),
  };
}

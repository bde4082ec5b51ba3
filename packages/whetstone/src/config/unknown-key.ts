import { excerpt } from "@whetstone/core";
import { closest, distance } from "fastest-levenshtein";

import { CHECK_FLAGS } from "../options/check-flags";
import { FLAGS } from "../options/flags";
import { keyOf } from "./schema";

const ADDRESS = "where a key is sent";
/** The flags that the file must never stand in for, with what each decides. */
const DECIDES: Record<string, string> = {
  "base-url": ADDRESS,
  header: "what a gateway does with a key",
  server: ADDRESS,
  plugin: "what code runs outside the sandbox",
  "disable-plugin": "how a program runs outside the sandbox",
  mount: "which of the machine's folders an agent can read",
};

const OTHER_WORDS: Record<string, string> = {
  "fail-under": "floor",
  "min-score": "floor",
  judge: "judge-model",
  optimizer: "improver-model",
  target: "model",
  targets: "models",
  ignore: "skip",
  exclude: "skip",
  budget: "max-cost",
  url: "base-url",
  endpoint: "base-url",
  "api-base": "base-url",
  headers: "header",
  plugins: "plugin",
  mounts: "mount",
};

/** What to say of a key that is not among the `known` ones. */
export function describeUnknownKey(written: string, known: readonly string[]): string {
  const plain = written
    .replace(/([a-z])([A-Z])/g, "$1-$2")
    .toLowerCase()
    .replace(/[\s_]+/g, "-")
    .replace(/^-+/, "");
  const key = Object.hasOwn(OTHER_WORDS, plain) ? (OTHER_WORDS[plain] ?? plain) : plain;
  const name = `“${excerpt(written, 40).replace(/\p{C}/gu, "?")}”`;
  if (Object.hasOwn(DECIDES, key))
    return `${name} cannot be set here, since it decides ${DECIDES[key]} and a pull request can edit this file. Remove it, and use the flag --${key}.`;
  if (/(^|-)(api)?(keys?|token|secret|password)$/.test(key))
    return `${name} cannot be set here, since this file holds no secret. Remove it, and put the key in its provider's variable, such as OPENAI_API_KEY.`;
  const meant = closest(key, known);
  const isFlag = [...FLAGS, ...CHECK_FLAGS].some((row) => keyOf(row) === key);
  if (distance(key, meant) <= (isFlag ? 1 : Math.ceil(key.length / 3)))
    return `There is no key ${name}. Did you mean “${meant}”?`;
  if (isFlag) return `${name} cannot be set here. Remove it, and use the flag --${key}.`;
  return `There is no key ${name}. The keys are ${known.join(", ")}.`;
}

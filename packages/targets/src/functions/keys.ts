import { proxySecrets } from "@whetstone/models";

const KEY_NAME = /(key|token|secret|password)(_?\d+)?$/i;
/** A real key is long, and mixes letters with digits. A setting such as `ROUTE_KEY=password_reset_flow` is not one. */
const KEY_VALUE = /^(?=.*\d)(?=.*[a-z])[\w+=.-][\w+/=.:-]{19,}$/i;

/** The keys in the environment. A user's function can repeat one, as an SDK's error does, and all that it gives is stored. */
export type Keys = {
  /** The name of a variable whose value is in the text, if there is one. */
  foundIn(text: string): string | undefined;
  blank(text: string): string;
};

/** A proxy's address counts as a key when it holds a password. */
const isKey = (name: string, value: string): boolean =>
  (KEY_NAME.test(name) && KEY_VALUE.test(value)) || proxySecrets({ [name]: value }).length > 0;

export function environmentKeys(): Keys {
  const keys = Object.entries(process.env)
    .map(([name, value = ""]) => ({ name, value: value.trim() }))
    .filter(({ name, value }) => isKey(name, value));
  return {
    foundIn: (text) => keys.find(({ value }) => text.includes(value))?.name,
    blank: (text) => keys.reduce((rest, { value }) => rest.replaceAll(value, "[key]"), text),
  };
}

import type { Match } from "./scanner";

/** What people write where a key would go. A random key has none of these but once in millions. */
const STAND_IN =
  /[<>{}…]|\.{3}|\*{3}|x{5}|X{5}|0{10}|your[_-]|YOUR|Your[A-Z]\w*(Key|Token)|example|EXAMPLE|placeholder|redacted|REDACTED/;

/** A password that is only words for a password, such as "changeme" or "my_db_password1". */
const PLAIN_PASSWORD =
  /^(?=.*[a-z]|1234)(your|my|the|db|app|user|name|super|top|strong|secure|dev|local|test|demo|example|sample|dummy|fake|change|replace|me|this|here|pass|word|wd|pwd|secret|token|key|api|access|admin|root|guest|postgres|mysql|mongo|foo|bar|hunter|[\d_.-])+$/i;

const ADDRESS = /^[\w+:]+:\/\/(?<user>[^:]+):(?<password>[^@]+)@(?<host>[^/:?]*)/;
const THIS_MACHINE = /^(localhost|127\.0\.0\.1)$/i;

/** These rules also match ordinary words, such as "xoxb-bot-token" or "sk-learn-is-a-library-for-python". */
const LOOSE = /^(xox|xapp|sk-|SG\.|_authToken)/;

function looksRandom(value: string): boolean {
  const runs = value.match(/[A-Za-z0-9]{12,}/g) ?? [];
  return runs.some((run) => /[A-Za-z]/.test(run) && /\d|([a-z][A-Z].*){3}/.test(run));
}

/** Whether a match only shows what a secret would look like. */
export function isPlaceholder({ value }: Match): boolean {
  if (value.startsWith("-----BEGIN")) return /x{16}|X{16}|\b(your|here|YOUR|HERE)\s/.test(value);
  const { user = "", password, host = "" } = ADDRESS.exec(value)?.groups ?? {};
  // In this form of address, the token stands where the user's name would.
  if (password === "x-oauth-basic") return STAND_IN.test(user) || !looksRandom(user);
  if (password !== undefined) {
    const isPlain = password === user || PLAIN_PASSWORD.test(password) || /^[[$%]/.test(password);
    return isPlain || STAND_IN.test(password) || THIS_MACHINE.test(host);
  }
  const [token = ""] = value.split(/\s/);
  return STAND_IN.test(token) || (LOOSE.test(token) && !looksRandom(token));
}

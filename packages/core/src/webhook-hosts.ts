import { InputError } from "./errors";

/** An entry of WHETSTONE_WEBHOOK_HOSTS. With `subdomains` it stands for the names below `hostname`. */
export type ListedHost = { hostname: string; subdomains: boolean; port: string | null };

const ENTRY = /^(\*\.)?([^\s/:@?#*[\]\\]+|\[[\da-f:.]+\])(?::(\d{1,5}))?$/i;

/** Reads a list such as "hooks.slack.com, *.corp.example, 10.0.0.5:8080". */
export function readListedHosts(list = ""): ListedHost[] {
  const entries = list.split(",").map((entry) => entry.trim());
  return entries.filter(Boolean).map((entry, index) => {
    const [, star, host, port = null] = ENTRY.exec(entry) ?? [];
    if (host === undefined || !URL.canParse(`http://${host}`)) {
      // The entry is not repeated, since it may be a whole address, which is a secret.
      throw new InputError(
        `Entry ${index + 1} of WHETSTONE_WEBHOOK_HOSTS is not a host. Write hosts without https:// or a path, as in hooks.slack.com,*.corp.example,10.0.0.5:8080.`,
      );
    }
    return { hostname: new URL(`http://${host}`).hostname, subdomains: star !== undefined, port };
  });
}

export function isListed(url: URL, hosts: readonly ListedHost[]): boolean {
  const usedPort = url.port || (url.protocol === "https:" ? "443" : "80");
  return hosts.some(
    ({ hostname, subdomains, port }) =>
      (subdomains ? url.hostname.endsWith(`.${hostname}`) : url.hostname === hostname) &&
      (port === null || port === usedPort),
  );
}

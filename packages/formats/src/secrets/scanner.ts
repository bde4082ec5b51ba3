import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import type { SecretLintRuleContext, SecretLintSourceCode } from "@secretlint/types";

/** `kind` finishes the sentence "It holds …". `index` is where `value` starts, or the name that it is given to. */
export type Match = { kind: string; index: number; value: string };

const KINDS: Record<string, string | undefined> = {
  aws: "an AWS key",
  npm: "an access token",
  slack: "a Slack token",
  basicauth: "a password in an address",
  "database-connection-string": "a database password",
  openai: "an OpenAI key",
  anthropic: "an Anthropic key",
  github: "a GitHub token",
  gitlab: "a GitLab token",
  privatekey: "a private key",
};

/** The rule for Google Cloud opens files on the disk. The private keys that it looks for are in `MORE_PATTERNS`. */
const SCANNERS = rules.filter(({ meta }) => meta.type === "scanner" && !meta.id.endsWith("-gcp"));

/** Keys that secretlint's rules do not know, among them Whetstone's own and those of the providers that it calls. */
const MORE_PATTERNS: [kind: string, pattern: RegExp][] = [
  ["a Whetstone API key", /\bwhetstone_[0-9a-f]{64}\b/g],
  ["a Google API key", /\bAIza[\w-]{35}(?![\w-])/g],
  ["a Stripe key", /\b[rs]k_live_[A-Za-z0-9]{24,247}\b/g],
  ["an API key", /\bsk-[\w-]{32,300}/g],
  [
    "a private key",
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----[A-Za-z0-9+/=\s\\]{64,20000}-----END/g,
  ],
];

/**
 * Runs secretlint's rules on a text. They are called here, and not through @secretlint/core, because every release of
 * that which runs on Node 20 keeps a profile of each file for as long as the process lives.
 */
export function matchesIn(text: string): Match[] {
  const matches: Match[] = [];
  for (const rule of SCANNERS) {
    const kind = KINDS[rule.meta.id.replace("@secretlint/secretlint-rule-", "")] ?? "an access token";
    const context: SecretLintRuleContext = {
      sharedOptions: {},
      createTranslator: () => (messageId, data) => ({ messageId: String(messageId), message: "", data }),
      report({ message: { messageId, data }, range: [index, end] }) {
        if (messageId === "AWSAccountID") return;
        // The ranges of these two start at the name, and are as long as the secret.
        if (messageId === "AWSSecretAccessKey") matches.push({ kind, index, value: String(data?.KEY) });
        else if (messageId === "Npmrc_authToken")
          matches.push({ kind, index, value: `_authToken=${data?.TOKEN}` });
        else matches.push({ kind, index, value: text.slice(index, end) });
      },
      ignore() {},
    };
    const options = { allows: [], enableIDScanRule: true };
    // Only the rule for npm reads the path. Under this one, it also finds a line of an .npmrc in a guide or a script.
    rule.create(context, options).file?.({ content: text, filePath: ".npmrc" } as SecretLintSourceCode);
  }
  for (const [kind, pattern] of MORE_PATTERNS) {
    for (const { index, 0: value } of text.matchAll(pattern)) matches.push({ kind, index, value });
  }
  return matches;
}

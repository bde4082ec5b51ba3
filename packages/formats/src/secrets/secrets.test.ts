import { FAKE_KEY, noise } from "@whetstone/testing";
import { expect, it } from "vitest";
import { findSecrets, refuseSecrets } from ".";

const find = (text: string | Buffer, path = "notes.md") => findSecrets({ path, bytes: Buffer.from(text) });
const pem = (kind: string, body: string) => `-----BEGIN ${kind} KEY-----\n${body}\n-----END ${kind} KEY-----`;

it.each([
  ["a GitHub token", FAKE_KEY],
  ["an Anthropic key", `sk-ant-api03-${noise(93)}AA`],
  ["an OpenAI key", `sk-proj-${noise(74)}T3BlbkFJ${noise(74, "b")}`],
  ["an API key", `OPENROUTER_KEY="sk-or-v1-${noise(64)}"`],
  ["a Google API key", `AIza${noise(35)}`],
  ["a Stripe key", `sk_live_${noise(24)}`],
  ["a Whetstone API key", `whetstone_${Buffer.from(noise(32)).toString("hex")}`],
  ["an AWS key", `aws_secret_access_key = ${noise(40)}`],
  ["an AWS key", `AKIA${noise(16).toUpperCase()}`],
  ["a Slack token", `xoxb-2840173956-7301948265-${noise(24)}`],
  ["an access token", `//registry.npmjs.org/:_authToken=${noise(36)}`],
  ["a database password", `postgres://app:${noise(14)}@db.example.com/orders`],
  ["a password in an address", `https://deploy:${noise(14)}@git.corp.io/a`],
  ["a private key", pem("RSA PRIVATE", `MII${noise(200)}`)],
  ["a private key", pem("PRIVATE", `MC4C${noise(60)}`)],
  ["a private key", JSON.stringify({ private_key: pem("PRIVATE", `MII${noise(200)}`) })],
])("finds %s, case %#", (kind, secret) => {
  expect(find(`Call it with:\n\n${secret}\n`)).toEqual([{ path: "notes.md", line: 3, kind }]);
});

it.each([
  "sk-...",
  "sk-ant-api03-...",
  `sk-${"x".repeat(48)}`,
  "sk-your-openai-api-key-goes-here-and-nowhere-else",
  "sk-learn-is-a-library-for-machine-learning",
  `ghp_${"X".repeat(36)}`,
  "xoxb-your-bot-token",
  "xoxb-1234-abcd",
  `https://hooks.slack.com/services/T00000000/B00000000/${"X".repeat(24)}`,
  `AKIAIOSFODNN7${"EXAMPLE"}`,
  "account_id = 210987654321",
  "//registry.npmjs.org/:_authToken=<token>",
  "//registry.npmjs.org/:_authToken=NPM_TOKEN",
  "https://user:pass@proxy.corp.io",
  "https://TOKEN:x-oauth-basic@github.com/a",
  "postgres://postgres:postgres@db:5432/app",
  "postgresql://app:changeme@db/app",
  "mysql://app:<password>@db/app",
  "mongodb://app:s3cr3t@localhost/app",
  pem("RSA PRIVATE", "MIIEow..."),
])("takes %s for a placeholder", (text) => {
  expect(find(`Use ${text}\n`)).toEqual([]);
});

it("counts lines in any encoding and with any line ends, and looks inside a binary file", () => {
  const text = `Café\r\n\r\n${FAKE_KEY}\r\n`;
  const forms = [
    `\uFEFF${text}`,
    text.replaceAll("\n", ""),
    Buffer.from(`\uFEFF${text}`, "utf16le"),
    Buffer.from(text, "latin1"),
    `%PDF-\0\0${text}`,
  ];
  for (const form of forms) expect(find(form)).toMatchObject([{ line: 3 }]);
});

it("names each file and line, and never the secret", () => {
  const files = ["SKILL.md", "scripts/a.py"].map((path) => ({ path, bytes: Buffer.from(`\n${FAKE_KEY}`) }));
  expect(() => refuseSecrets(files)).toThrow(
    "Line 2 of “SKILL.md” holds a GitHub token. Line 2 of “scripts/a.py” holds a GitHub token. Every member",
  );
  expect(() => refuseSecrets(files)).not.toThrow(FAKE_KEY.slice(4, 12));
});

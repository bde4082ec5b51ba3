import { FAKE_KEY, noise } from "@whetstone/testing";
import { expect, it } from "vitest";

import { redact } from "./redact";

it.each([
  ["Push with # now", FAKE_KEY],
  ["Open postgres://app:#@db.example.com/shop", "hunter2"],
  ["Open redis://:#@localhost:6379", "p@ss!word"],
  ["Open ftp://ann:#@files.example.com", "a/b+c"],
  ["Clone https://#@git.example.com/a.git", "abcdefghijklmnopqr"],
  ["export DB_PASSWORD=# and run", "hunter2"],
  ["STRIPE_KEY=#", "abc"],
  ["PGPASSWORD=# psql", "sesame"],
  ['{"apiKey": #, "user": "ann"}', '"two words"'],
  ["client_secret: #", "sesame"],
  ["Server=db;Pwd=#", "sesame"],
  ["GET /a?access_token=#&page=2", "abc123"],
  ["GET /a?key=#&page=2", "abc123"],
  ["deploy --token # --force", "abc"],
  ["curl -u ann:# example.com", "sesame"],
  ["mysql -u root -p# shop", "sesame"],
  ["My password is #.", "sesame"],
  ["The password for the shop is #", "sesame"],
  ["Log in with password #", "sesame42"],
  ["Send Bearer # along", "abc123def456ghi"],
  ["Cookie: #", "a=1; b=2"],
  ["Decode #", `eyJ${noise(12)}.${noise(14, "b")}.${noise(9, "c")}`],
  ["Try # there", noise(40)],
  ["Try # there", "0123456789abcdef".repeat(2)],
  ["Use #", `-----BEGIN OPENSSH PRIVATE${" KEY"}-----\nabc\ndef`],
])("takes the secret out of %j", (text, secret) => {
  expect(redact(text.replace("#", secret))).toEqual({ text: text.replace("#", "<REMOVED>"), removed: 1 });
});

it.each([
  "Reset my password, and count the tokens in this text",
  "Set max_tokens=4096 and author: Ann",
  "Open https://example.com:8080/a/b?page=2 and mail ann@example.com",
  "Rename getUserAccountBalanceByRegion in src/components/OrderTotals/index.tsx",
  "Write a Basic introduction to order 123e4567-e89b-12d3-a456-426614174000",
])("leaves %j alone", (text) => {
  expect(redact(text)).toEqual({ text, removed: 0 });
});

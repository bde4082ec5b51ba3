import { expect, it } from "vitest";

import { checkBaseUrl, guardedLookup } from "./address";

// Nothing here opens a socket: the guard is tried as a function, with a resolver of the test's own.

it.each([
  [" http://127.0.0.1:11434/v1/ ", "http://127.0.0.1:11434/v1"],
  ["https://Models.Example/v1/chat/completions", "https://models.example/v1"],
  ["http://[::1]:8080", "http://[::1]:8080"],
  ["http://10.0.0.5/v1", "http://10.0.0.5/v1"],
])("reads %j as %s", (text, url) => {
  expect(checkBaseUrl(text)).toBe(url);
});

it.each([
  ["localhost:8080/v1", /http or https/],
  ["", /http or https/],
  ["https://me:secret@models.example/v1", /user name or password/],
  ["https://models.example/v1?key=secret", /end with its path/],
  ["http://169.254.1.2/v1", /link-local/],
  ["http://0xa9fe0102/v1", /link-local/],
  ["http://[::ffff:169.254.1.2]/v1", /link-local/],
  ["http://[64:ff9b::169.254.1.2]/v1", /link-local/],
  ["http://[FE80::1]/v1", /link-local/],
])("refuses %j", (text, message) => {
  expect(() => checkBaseUrl(text)).toThrow(message);
  expect(() => checkBaseUrl(text)).not.toThrow(/secret/);
});

function look(addresses, options) {
  const lookup = guardedLookup(async () => addresses.map((address) => ({ address, family: 4 })));
  return new Promise((resolve) => lookup("models.example", options, (...result) => resolve(result)));
}

it.each(["169.254.1.2", "fe80::1%eth0"])(
  "refuses a name when one of its addresses is %s",
  async (address) => {
    const [error] = await look(["192.0.2.1", address], { all: true });
    expect(error.failure).toMatchObject({ kind: "fatal", what: expect.stringContaining(address) });
  },
);

it("passes other addresses on, in the form asked for", async () => {
  expect(await look(["192.0.2.1"], { all: true })).toEqual([null, [{ address: "192.0.2.1", family: 4 }]]);
  expect(await look(["192.0.2.1"], {})).toEqual([null, "192.0.2.1", 4]);
});

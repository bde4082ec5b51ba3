import { expect, it } from "vitest";

import { compareText, hashOf, inHashOrder } from "./hash";

it("orders hashes as their texts are ordered, also those that start alike", () => {
  const hashes = Array.from({ length: 500 }, (_, at) => hashOf(at));
  const all = [...hashes, ...hashes.map((hash) => `0000000${hash.slice(7)}`)];
  expect(inHashOrder(all, (hash) => hash)).toEqual(all.toSorted(compareText));
});

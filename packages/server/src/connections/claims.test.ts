import fc from "fast-check";
import { expect, it } from "vitest";

import { renewClaim, total } from "./claims";

/** Servers that poll in turn, five times a second. Each call lasts `polls` of them. */
function simulate(limit, wants, { polls = 1, rounds = 200 } = {}) {
  const servers = wants.map((list, index) => ({ holder: `${index}`, wants: list, calls: [], started: 0 }));
  let claims = [];
  let most = 0;
  for (let round = 0; round < rounds; round += 1) {
    for (const server of servers) {
      server.calls = server.calls.filter((ends) => ends > round);
      const next = renewClaim(
        claims,
        { ...server, running: server.calls.length },
        { limit, now: round * 200 },
      );
      claims = next.claims;
      while (server.calls.length < Math.min(next.allowed, total(server.wants))) {
        server.calls.push(round + polls);
        server.started += 1;
      }
      most = Math.max(most, total(servers.map(({ calls }) => calls.length)));
    }
  }
  return {
    most,
    places: servers.map(({ calls }) => calls.length),
    started: servers.map((each) => each.started),
  };
}

it("never exceeds the limit, and leaves no server out, however long calls take", () => {
  const runs = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 3 });
  const servers = fc.array(runs, { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 16 }),
      servers,
      fc.integer({ min: 1, max: 12 }),
      (limit, wants, polls) => {
        const { most, started } = simulate(limit, wants, { polls });
        expect(most).toBe(Math.min(limit, total(wants.flat())));
        expect(Math.min(...started)).toBeGreaterThan(1);
      },
    ),
    { seed: 1 },
  );
});

it.each([
  [12, [[32], [32]], [6, 6]],
  [12, [[32, 32], [32]], [8, 4]],
  [12, [[32], [1]], [11, 1]],
])("divides %i places between servers whose runs want %j as %j", (limit, wants, places) => {
  expect(simulate(limit, wants).places).toEqual(places);
});

it("frees a silent server's places when its claim lapses, and not before", () => {
  const holder = (name) => ({ holder: name, wants: [8], running: 0 });
  const { claims, until } = renewClaim([], holder("dead"), { limit: 8, now: 0 });
  expect(renewClaim(claims, holder("next"), { limit: 8, now: until - 1 }).allowed).toBe(0);
  expect(renewClaim(claims, holder("next"), { limit: 8, now: until })).toMatchObject({
    allowed: 8,
    claims: [{ holder: "next" }],
  });
});

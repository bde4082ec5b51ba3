import { createHash } from "node:crypto";

import { MODEL_FAULTS } from "./model";

const SITE_FAULTS = ["kill", "sigterm", "freeze", "postgres", "doubled step", "dropped event"] as const;
const RUN_FAULTS = ["cancel", "cancel in held calls", "kill in held calls"] as const;

export const FAULT_KINDS = [...SITE_FAULTS, ...RUN_FAULTS, ...MODEL_FAULTS];

export type FaultKind = (typeof FAULT_KINDS)[number];

export type Fault = {
  kind: FaultKind;
  /** Counted in answers since the last fault, so that faults meet work, and a slow machine meets no more of them. */
  afterCalls: number;
  /** Which server it hits, or whether Postgres crashes. */
  coin: 0 | 1;
  /** From 1 to 4: the requests that a model's fault hits, or the half seconds that Postgres stays down. */
  size: number;
};

/** Draws a whole number from 0 up to, but not including, its bound. */
export type Draw = (bound: number) => number;

export function seededDraw(seed: number): Draw {
  let draws = 0;
  return (bound) => createHash("sha256").update(`${seed}:${draws++}`).digest().readUInt32BE() % bound;
}

/** Deals each kind once in every round, in a random order. */
export function dealer<Kind>(kinds: readonly Kind[], below: Draw): () => Kind {
  const round: Kind[] = [];
  return () => {
    if (round.length === 0) round.push(...kinds);
    return round.splice(below(round.length), 1)[0] as Kind;
  };
}

/** The first round has each of `kinds` once. Every later one is a shuffle of `laterRound`. */
export function planFaults(
  seed: number,
  count: number,
  kinds: readonly FaultKind[],
  laterRound = kinds,
): Fault[] {
  const below = seededDraw(seed);
  const [first, later] = [dealer(kinds, below), dealer(laterRound, below)];
  return Array.from({ length: count }, (_, index) => ({
    kind: index < kinds.length ? first() : later(),
    afterCalls: 10 + below(100),
    coin: below(2) === 0 ? 0 : 1,
    size: 1 + below(4),
  }));
}

import { createHmac } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

import type { Db, Receipt } from "@whetstone/db";
import superjson from "superjson";

import type { Actor } from "../access/roles";
import type { App } from "../app";
import { decrypt, encrypt } from "../cipher";
import { ConflictError } from "../errors";
import { deriveKey } from "../keys";

/** The header with a request's idempotency key: any text that the client generates, and sends again when it retries. */
export const REQUEST_KEY_HEADER = "x-whetstone-request";

const KEPT_MS = 7 * 24 * 60 * 60_000;
const HEARTBEAT_MS = 3000;
/** A request whose server has shown no sign of life for this long was cut off. */
const SILENCE_MS = 15_000;
const POLL_MS = 100;

type SentRequest = { actor: Actor; path: string; key: string; input: unknown };

type Place = Pick<Receipt, "workspaceId" | "hash">;

/**
 * The request's identity, and the key that its result is stored under. A result can hold a new API key or an
 * invitation link, so only the same request can decrypt it.
 */
async function identify(secret: string, { actor, path, key, input }: SentRequest): Promise<[Place, Buffer]> {
  const digest = createHmac("sha512", deriveKey(secret, "receipts"));
  digest.update(JSON.stringify([actor.userId, actor.apiKeyId, path, key]));
  if (input instanceof FormData) {
    for (const [name, value] of input) {
      digest.update(JSON.stringify([name, typeof value === "string" ? value : [value.name, value.size]]));
      if (typeof value === "string") continue;
      await value.stream().pipeTo(new WritableStream({ write: (chunk) => void digest.update(chunk) }));
    }
  } else digest.update(superjson.stringify(input));
  const bytes = digest.digest();
  return [{ workspaceId: actor.workspaceId, hash: bytes.toString("hex", 0, 32) }, bytes.subarray(32)];
}

/**
 * Claims a request. Returns null if this is its first arrival. Otherwise waits for the first to finish, and returns its
 * stored result.
 */
async function claim(db: Db, place: Place): Promise<string | null> {
  for (;;) {
    const { count } = await db.receipt.createMany({
      data: { ...place, aliveAt: new Date() },
      skipDuplicates: true,
    });
    if (count > 0) return null;
    const receipt = await db.receipt.findUnique({ where: { workspaceId_hash: place } });
    if (receipt?.result) return receipt.result;
    if (receipt && Date.now() - receipt.aliveAt.getTime() > SILENCE_MS) {
      await db.receipt.deleteMany({ where: { ...place, result: null } });
      throw new ConflictError(
        "The server stopped while it was doing this, so it may be done already. Reload the page, and do it again only if it is missing.",
      );
    }
    await sleep(POLL_MS);
  }
}

/**
 * Makes a change once, however often its request arrives: after a double click, or after a reply that was lost.
 * A repeat has the same person, procedure, key and input, and gets the first one's result. A change that throws
 * leaves no receipt, so its request can be sent again.
 */
export async function once(
  { db, log, settings }: App,
  request: SentRequest,
  change: () => Promise<unknown>,
): Promise<unknown> {
  const [place, key] = await identify(settings.secret, request);
  const stored = await claim(db, place);
  if (stored !== null) return superjson.parse(decrypt(key, place.hash, stored));

  // A receipt that cannot be written stays open, and a repeat is then told to check before it tries again.
  const warn = (error: unknown): void =>
    log.warn({ err: error }, "A request's receipt could not be written.");
  const write = (data: { result?: string }): Promise<unknown> =>
    db.receipt.updateMany({ where: place, data: { ...data, aliveAt: new Date() } }).catch(warn);
  const heartbeat = setInterval(() => void write({}), HEARTBEAT_MS);
  try {
    const result = await change();
    await write({ result: encrypt(key, place.hash, superjson.stringify(result)) });
    const expired = { workspaceId: place.workspaceId, aliveAt: { lt: new Date(Date.now() - KEPT_MS) } };
    await db.receipt.deleteMany({ where: expired }).catch(warn);
    return result;
  } catch (error) {
    await db.receipt.deleteMany({ where: place }).catch(warn);
    throw error;
  } finally {
    clearInterval(heartbeat);
  }
}

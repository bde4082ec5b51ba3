// The thread that `inThread` starts. It does one job at a time, on a database connection of its own.

import { parentPort } from "node:worker_threads";

import { createDb } from "@whetstone/db";

import { type InputOf, JOBS, type JobName } from "./jobs";
import { type Message, type Order, REFUSALS, type SentFile } from "./messages";

const send = (message: Message): void => parentPort?.postMessage(message);

let last: { file: File; bytes: Buffer } | undefined;

/** Returns the same `File` object when a save follows its preview, so that the cached reading is used. */
function fileOf({ field, name, bytes: given }: SentFile): File {
  const bytes = Buffer.from(given);
  if (field !== "file") return new File([bytes], name);
  if (last?.file.name !== name || !last.bytes.equals(bytes)) last = { file: new File([bytes], name), bytes };
  return last.file;
}

async function carryOut<Name extends JobName>(order: Order & { job: Name }): Promise<Message> {
  const db = createDb(order.databaseUrl);
  try {
    const files = Object.fromEntries(order.files.map((file) => [file.field, fileOf(file)]));
    const input: unknown = { ...order.input, ...files };
    return {
      result: await JOBS[order.job](db, order.actor, input as InputOf<Name>, (progress) =>
        send({ progress }),
      ),
    };
  } catch (error) {
    if (!(error instanceof Error && error.name in REFUSALS)) throw error;
    return { refusal: error.name as keyof typeof REFUSALS, text: error.message };
  } finally {
    await db.$disconnect();
  }
}

// Any other error is left unhandled, and so reaches the parent as the thread's own.
parentPort?.on("message", async (order: Order) => send(await carryOut(order)));

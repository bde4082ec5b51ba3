// The thread that `runImport` starts. It does one job, on a database connection of its own.

import { parentPort } from "node:worker_threads";

import { createDb } from "@whetstone/db";

import { JOBS, type Message, type Order, REFUSALS } from "./jobs";

const send = (message: Message): void => parentPort?.postMessage(message);

async function carryOut({ job, databaseUrl, actor, input, file }: Order): Promise<Message> {
  const db = createDb(databaseUrl);
  try {
    const upload = { ...input, file: new File([new Uint8Array(file.bytes)], file.name) };
    return { result: await JOBS[job](db, actor, upload, (progress) => send({ progress })) };
  } catch (error) {
    if (!(error instanceof Error && error.name in REFUSALS)) throw error;
    return { refusal: error.name as keyof typeof REFUSALS, text: error.message };
  } finally {
    await db.$disconnect();
  }
}

// Any other error is left unhandled, and so reaches the parent as the thread's own.
parentPort?.once("message", async (order: Order) => send(await carryOut(order)));

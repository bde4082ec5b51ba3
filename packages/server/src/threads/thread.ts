// The thread that `runImport` starts. It does one job at a time, on a database connection of its own.

import { parentPort } from "node:worker_threads";

import { createDb } from "@whetstone/db";

import { JOBS, type Message, type Order, REFUSALS } from "./jobs";

const send = (message: Message): void => parentPort?.postMessage(message);

let last: { file: File; bytes: Buffer } | undefined;

/** Saving sends the file that was just previewed. As the same object, it is not read again. */
function fileOf({ name, bytes: given }: Order["file"]): File {
  const bytes = Buffer.from(given);
  if (last?.file.name !== name || !last.bytes.equals(bytes)) last = { file: new File([bytes], name), bytes };
  return last.file;
}

async function carryOut({ job, databaseUrl, actor, input, file }: Order): Promise<Message> {
  const db = createDb(databaseUrl);
  try {
    const upload = { ...input, file: fileOf(file) };
    return { result: await JOBS[job](db, actor, upload, (progress) => send({ progress })) };
  } catch (error) {
    if (!(error instanceof Error && error.name in REFUSALS)) throw error;
    return { refusal: error.name as keyof typeof REFUSALS, text: error.message };
  } finally {
    await db.$disconnect();
  }
}

// Any other error is left unhandled, and so reaches the parent as the thread's own.
parentPort?.on("message", async (order: Order) => send(await carryOut(order)));

import pMap from "p-map";

/**
 * Works through `items` in order, `workers` at a time. After an error no new item starts, and the error is
 * thrown once those in flight have ended: their calls are paid for, so they must reach the journal.
 */
export async function inPool<Item>(
  items: readonly Item[],
  workers: number,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const errors: unknown[] = [];
  function* untilError(): Generator<Item> {
    for (const item of items) {
      if (errors.length > 0) return;
      yield item;
    }
  }
  await pMap(untilError(), (item) => work(item).catch((error: unknown) => void errors.push(error)), {
    concurrency: workers,
  });
  if (errors.length > 0) throw errors[0];
}

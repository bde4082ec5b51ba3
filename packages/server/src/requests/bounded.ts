/** The same request, whose body fails with `tooLarge` past `maxBytes`, whatever its Content-Length claims. */
export function bounded(request: Request, maxBytes: number, tooLarge: () => Error): Request {
  const { url, method, headers, signal } = request;
  if (!request.body) return request;
  const declaredBytes = Number(headers.get("content-length"));
  let seenBytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      seenBytes += chunk.byteLength;
      if (declaredBytes > maxBytes || seenBytes > maxBytes) throw tooLarge();
      controller.enqueue(chunk);
    },
  });
  // Cancelling the source would drop the connection before the refusal could be sent.
  const body = request.body.pipeThrough(counter, { preventCancel: true });
  const init = { method, headers, signal, body, duplex: "half" } as const;
  return new Request(url, init);
}

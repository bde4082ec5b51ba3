/** How many bytes of a request have left the browser. */
export type Sent = { bytes: number; total: number };

const watchers = new WeakMap<object, (sent: Sent) => void>();

/** Registers `onSent` to receive the upload progress of the request whose body is this form. */
export function watched(form: FormData, onSent: (sent: Sent) => void): FormData {
  watchers.set(form, onSent);
  return form;
}

/** Like `fetch`, but sends a watched form by `XMLHttpRequest`, because `fetch` cannot report upload progress. */
export function fetchWithProgress(url: RequestInfo | URL, init: RequestInit = {}): Promise<Response> {
  const { body, method = "POST", headers, signal } = init;
  const onSent = body instanceof FormData && watchers.get(body);
  if (!onSent) return fetch(url, init);
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open(method, String(url));
    for (const [name, value] of new Headers(headers)) request.setRequestHeader(name, value);
    request.upload.onprogress = ({ loaded, total }) => onSent({ bytes: loaded, total });
    request.onloadend = () => {
      const { status, responseText } = request;
      if (status === 0) reject(new TypeError("The upload got no reply."));
      else resolve(new Response(responseText || null, { status }));
    };
    signal?.addEventListener("abort", () => request.abort());
    request.send(body);
  });
}

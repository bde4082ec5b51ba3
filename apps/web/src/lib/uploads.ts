import { formatNumber } from "./format";

/** Leaves out the fields that are undefined. */
export function toForm(fields: Record<string, string | File | undefined>): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    if (value !== undefined) form.set(name, value);
  }
  return form;
}

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  // `Uint8Array.from` would first make a list of all the characters, which is too much for a large zip.
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

/** A copy in memory, so that what is saved is what was previewed, even if the file changes on disk. */
export async function holdFile(file: File, maxBytes: number): Promise<File> {
  if (file.size > maxBytes) {
    const limit = `${formatNumber(maxBytes / 1024 ** 2)} MB`;
    throw new Error(`${file.name} is over the limit of ${limit}. Choose a smaller file.`);
  }
  try {
    return new File([await file.arrayBuffer()], file.name);
  } catch (cause) {
    throw new Error(`${file.name} could not be opened. Choose it again.`, { cause });
  }
}

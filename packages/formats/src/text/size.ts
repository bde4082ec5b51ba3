import { InputError } from "@whetstone/core";

export function megabytes(bytes: number): string {
  return `${bytes / 1024 / 1024} MB`;
}

export function checkSize(what: string, bytes: Uint8Array, limitBytes: number, advice: string): void {
  if (bytes.length <= limitBytes) return;
  throw new InputError(`${what} is larger than the limit of ${megabytes(limitBytes)}. ${advice}`);
}

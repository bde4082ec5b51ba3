import { hashDocuments } from "@whetstone/core";
import { readDocuments } from "@whetstone/formats";

export type Content = { bytes: Uint8Array; guidance: string | null };

export function documentsHashOf({ bytes, guidance }: Content): string {
  return hashDocuments(readDocuments(bytes, guidance));
}

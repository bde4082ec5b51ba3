import { Buffer } from "node:buffer";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";

/** A file's bytes before and after. Null is a file that is not there. */
type Patched = { path: string; before: Uint8Array | null; after: Uint8Array };

/** A unified diff that `git apply` and `patch -p1` take. It is exact to the byte, whatever a file's encoding and line ends. */
export function patchOf(files: readonly Patched[]): Uint8Array {
  // Latin-1 has one character for each byte.
  const raw = (content: Uint8Array | null): string => Buffer.from(content ?? []).toString("latin1");
  const patches = files
    .filter(({ before, after }) => raw(before) !== raw(after))
    .map(({ path, before, after }) =>
      createTwoFilesPatch(
        before ? `a/${path}` : "/dev/null",
        `b/${path}`,
        raw(before),
        raw(after),
        undefined,
        undefined,
        {
          headerOptions: FILE_HEADERS_ONLY,
        },
      ),
    );
  return Buffer.from(patches.join(""), "latin1");
}

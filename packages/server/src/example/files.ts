import { readFile } from "node:fs/promises";
import path from "node:path";

import { ConflictError } from "../errors";

/** One of the files that the command line's example also reads. */
export async function readExampleFile(examplesFolder: string, name: string): Promise<File> {
  // Without the comment, the bundler takes a path that it cannot resolve to mean the whole project.
  const bytes = await readFile(path.join(/* turbopackIgnore: true */ examplesFolder, "helpdesk", name)).catch(
    (cause: NodeJS.ErrnoException) => {
      if (cause.code !== "ENOENT") throw cause;
      const message = `The server has no examples/helpdesk/${name}. Restore that file, or install Whetstone again.`;
      throw new ConflictError(message, { cause });
    },
  );
  return new File([bytes], name);
}

import type { Documents } from "../skill/documents";
import type { Edit } from "../skill/edits/edit";
import { linkedGroups } from "../skill/edits/links";
import { type FileRights, textOfFile } from "../skill/files";
import type { SearchContext } from "./config";
import type { Standing } from "./state";

/** The files that the run's edits may change. Only an agent's run has any, since a chat never opens one. */
export function fileRights({ config, ports }: SearchContext): FileRights | undefined {
  const folder = config.harness === "agent" ? ports.editableFolder : undefined;
  return folder && { ...folder, scripts: config.editScripts };
}

/** These edits to `documents`, in the groups that are applied and tested as one. */
export function groupsOf<Each extends Edit>(
  edits: readonly Each[],
  documents: Documents,
  rights: FileRights | undefined,
): Each[][] {
  if (!rights) return edits.map((edit) => [edit]);
  return linkedGroups(edits, (path) => textOfFile(documents, rights, path) === undefined);
}

export function filesBefore(
  { files }: Documents,
  rights: FileRights | undefined,
): Pick<Standing, "filesBefore"> {
  if (!files || !rights) return {};
  const texts = Object.keys(files).flatMap((path) => {
    const text = rights.files.get(path)?.text;
    return typeof text === "string" ? [[path, text] as const] : [];
  });
  return { filesBefore: Object.fromEntries(texts) };
}

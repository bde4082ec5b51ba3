import { compareText } from "../../hash";
import { counted } from "../../numbers";
import { fitting, quoted } from "../../search/prompt-text";
import type { ProposerInput } from "../../search/proposer";
import { type FileRights, isScript, textOfFile } from "../../skill/files";
import { passagesOf } from "./passages";

const LIST_SHARE = 1 / 4;
/** Less of a file than this would teach the optimizer nothing, so a file that would get less is only listed. */
const LEAST_FILE_CHARS = 800;
/** The room for the tags around the list and the files, and for the line that ends a list which is cut. */
const FRAME_CHARS = 100;

/** `reads` counts the failing episodes that read the file. */
type Listed = { path: string; text: string | null; reads: number };

function listLine({ path, text, reads }: Listed, { scripts }: FileRights): string {
  const facts =
    text === null
      ? ["you cannot read or edit it"]
      : [
          counted(text.trimEnd().split("\n").length, "line"),
          ...(isScript(path, text) ? [scripts ? "a script" : "a script, which you cannot edit"] : []),
        ];
  const read = reads > 0 ? [`read in ${counted(reads, "failing case")}`] : [];
  return quoted(`${path} (${[...facts, ...read].join("; ")})`);
}

/** The files whose text is worth its room, the most read first. */
function worthShowing(all: readonly Listed[], { documents, skipped, rejected }: ProposerInput): Listed[] {
  const edited = new Set([
    ...Object.keys(documents.files ?? {}),
    ...[...skipped.map(({ edit }) => edit), ...rejected.flat()].map(({ file }) => file),
  ]);
  // When no failing episode is known to have read a file, the cause may lie in those that it was told to read.
  const noneRead = all.every(({ reads }) => reads === 0);
  return all.filter(
    ({ path, reads }) => reads > 0 || edited.has(path) || (noneRead && documents.skill.includes(path)),
  );
}

/** Shares the room out evenly. What a short file does not need goes to the longer ones. */
function fileBlocks(files: readonly Listed[], room: number, about: string): string[] {
  const frame = (path: string, text: string): string =>
    `<file path=${quoted(JSON.stringify(path))}>\n${text}\n</file>`;
  const whole = files.flatMap(({ path, text }) =>
    text === null ? [] : [{ path, text: quoted(text.trimEnd()) }],
  );
  let least = 0;
  const shown = whole.filter(({ path, text }) => {
    least += frame(path, "").length + 1 + Math.min(text.length, LEAST_FILE_CHARS);
    return least <= room;
  });
  let left = room - shown.reduce((sum, { path }) => sum + frame(path, "").length + 1, 0);
  for (const [index, file] of shown.toSorted((a, b) => a.text.length - b.text.length).entries()) {
    file.text = passagesOf(file.text, Math.floor(left / (shown.length - index)), about);
    left -= file.text.length;
  }
  return shown.map(({ path, text }) => frame(path, text));
}

/** The list of the skill's files, and the text of those that bear on the failures, in at most `room` characters. */
export function filesSection(input: ProposerInput, rights: FileRights, room: number): string[] {
  const { documents, failures } = input;
  const all = [...new Set([...rights.files.keys(), ...Object.keys(documents.files ?? {})])]
    .map((path) => ({
      path,
      text: textOfFile(documents, rights, path) ?? null,
      reads: failures.filter(({ work }) => work?.read.includes(path)).length,
    }))
    .sort((a, b) => b.reads - a.reads || compareText(a.path, b.path));
  const lines = fitting(
    all.map((file) => listLine(file, rights)),
    room * LIST_SHARE,
  );
  const more = all.length - lines.length;
  const rest =
    all.length === 0
      ? ["The skill has no other file yet."]
      : more > 0
        ? [`And ${counted(more, "more file")}.`]
        : [];
  const about = failures.flatMap(({ testCase, feedback, work }) => [
    testCase.input,
    feedback,
    work?.brief ?? "",
  ]);
  const blocks = fileBlocks(
    worthShowing(all, input),
    room - lines.join("\n").length - FRAME_CHARS,
    about.join("\n"),
  );
  return [
    ["<file_list>", ...lines, ...rest, "</file_list>"].join("\n"),
    ...(blocks.length > 0 ? [["<files>", ...blocks, "</files>"].join("\n")] : []),
  ];
}

import type { Card } from "../model/cards";
import { type FolderFile, linesOf } from "../model/folder";

/** Characters that take no room on a screen, but that a model reads. Joiners, which emoji and some scripts need, are not among them. */
const UNSEEN = /(?![\t\n\r\u200C\u200D])[\p{Cc}\p{Cf}]/gu;

function lineEndsOf(text: string): string {
  const kinds = [/(?<!\r)\n/.test(text) && "LF", /\r\n/.test(text) && "CRLF", /\r(?!\n)/.test(text) && "CR"];
  return kinds.filter(Boolean).join(" and ");
}

export function describeFile(file: FolderFile): string {
  const encoding = linesOf(file)?.encoding.toUpperCase();
  const kind = encoding ? `${encoding} text` : `binary data (${file.hash.slice(0, 8)})`;
  return `${file.size.toLocaleString("en")} bytes of ${kind}${file.executable ? ", executable" : ""}`;
}

function remarkOnFile(was: FolderFile | undefined, file: FolderFile | undefined): string {
  const [old, next] = [was && describeFile(was), file && describeFile(file)];
  if (!old) return `The file is added: ${next}.`;
  return next ? `The file is replaced: ${old} becomes ${next}.` : `The file is removed: ${old}.`;
}

/** Describes the changes in a card that are invisible in its text, such as line ends. */
export function remarksOn(card: Card): string[] {
  if (card.kind === "mode")
    return [card.executable ? "The file becomes executable." : "The file stops being executable."];
  const { before, after } = card;
  const [oldEnds, newEnds] = [lineEndsOf(before), lineEndsOf(after)];
  const [hadMark, hasMark] = [before.startsWith("\uFEFF"), after.startsWith("\uFEFF")];
  const [wasOpen, isOpen] = [/[^\n]$/.test(before.slice(-1)), /[^\n]$/.test(after.slice(-1))];
  const unseen = [...new Set(after.slice(hasMark ? 1 : 0).match(UNSEEN))].slice(0, 5);
  const codes = unseen.map(
    (character) => `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`,
  );
  const isEdit = card.kind === "lines";
  return [
    card.kind === "file" && remarkOnFile(card.was, card.file),
    oldEnds && newEnds && oldEnds !== newEnds && `The line ends change from ${oldEnds} to ${newEnds}.`,
    isEdit && hadMark !== hasMark && `A byte order mark is ${hasMark ? "added" : "removed"}.`,
    isEdit && after && wasOpen !== isOpen && `The file ${isOpen ? "loses" : "gains"} its final newline.`,
    codes.length > 0 && `The new text has invisible characters, such as ${codes.join(", ")}.`,
  ].filter((remark): remark is string => Boolean(remark));
}

import { unquoted } from "../../search/prompt-text";
import type { ProposerInput } from "../../search/proposer";
import type { Edit } from "../../skill/edits/edit";
import { textOfFile } from "../../skill/files";

/** What transcripts have before the path of a skill's file. */
const SKILL_FOLDER = /^(\.\/)*((\/workspace\/)?\.skills\/[^/]+\/)?/;

/** The edit as its author meant it: with its file's path within the skill, and without the prompt's escapes. */
export function placed(written: Edit, { documents, rights }: ProposerInput): Edit {
  const { file: named, ...edit } = written;
  if (named === undefined || !rights) return edit;
  const file = named.replace(SKILL_FOLDER, "").normalize("NFC");
  // Edits reach SKILL.md only through its body, which keeps the frontmatter out of their reach.
  if (/^skill(\.md)?$/i.test(file)) return { ...edit, target: named === "skill" ? edit.target : "skill" };
  if (/^(skill\.guidance\.md|guidance)$/i.test(file)) return { ...edit, target: "guidance" };
  const text = textOfFile(documents, rights, file) ?? "";
  const plain = text === unquoted(text) && { find: unquoted(edit.find), text: unquoted(edit.text) };
  return { ...edit, ...plain, target: "skill", file };
}

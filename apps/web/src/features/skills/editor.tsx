"use client";

import { markdown } from "@codemirror/lang-markdown";
import { yamlFrontmatter } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";
import CodeMirror, { type BasicSetupOptions, EditorView } from "@uiw/react-codemirror";
import type { ReactNode } from "react";

const THEME = EditorView.theme({
  "&": { fontSize: "var(--text-sm)" },
  "&.cm-focused": { outline: "2px solid var(--color-accent)", outlineOffset: "-2px" },
  ".cm-scroller": { fontFamily: "var(--font-mono)", lineHeight: "1.25rem", fontVariantLigatures: "none" },
  ".cm-content": { padding: "0.75rem 0", caretColor: "var(--color-text)" },
  ".cm-line": { padding: "0 1rem 0 0.5rem" },
  ".cm-gutters": { background: "none", border: "none", color: "var(--color-text-3)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.5rem" },
});

const HIGHLIGHT = HighlightStyle.define([
  { tag: [tags.heading, tags.strong], fontWeight: "600" },
  { tag: tags.emphasis, fontStyle: "italic" },
  { tag: [tags.propertyName, tags.url], color: "var(--color-accent)" },
  { tag: [tags.meta, tags.processingInstruction, tags.comment], color: "var(--color-text-3)" },
]);

const EXTENSIONS = [
  yamlFrontmatter({ content: markdown({ completeHTMLTags: false }) }),
  syntaxHighlighting(HIGHLIGHT),
  THEME,
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ "aria-label": "SKILL.md text", tabindex: "0" }),
];

/**
 * Turns off the features meant for code. The browser's native selection is used because it follows the page's theme.
 */
const SETUP: BasicSetupOptions = {
  autocompletion: false,
  bracketMatching: false,
  closeBrackets: false,
  drawSelection: false,
  foldGutter: false,
  highlightActiveLine: false,
  highlightActiveLineGutter: false,
  highlightSelectionMatches: false,
  indentOnInput: false,
  searchKeymap: false,
};

type EditorProps = { value: string; autoFocus?: boolean; onChange(text: string): void };

export function Editor(props: EditorProps): ReactNode {
  return (
    <CodeMirror
      {...props}
      theme="none"
      minHeight="22rem"
      maxHeight="70vh"
      basicSetup={SETUP}
      extensions={EXTENSIONS}
      // Tab must leave the editor, or a keyboard is trapped in it.
      indentWithTab={false}
    />
  );
}

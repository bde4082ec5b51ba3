/** Markup that `html` made. Any other value put into a template is text. */
class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Html = Markup;
export type Content = Html | string | number | false | null | undefined | readonly Content[];

function render(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(render).join("");
  if (content === false || content === null || content === undefined) return "";
  return String(content)
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[^\P{Cc}\n\r\t]/gu, "\uFFFD");
}

export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Markup(parts.map((part, index) => part + render(values[index])).join(""));
}

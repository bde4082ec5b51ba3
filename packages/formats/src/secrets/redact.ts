import { matchesIn } from "./scanner";

const REMOVED = "<REMOVED>";

const NAME = `(?:pass(?:word|wd|phrase)|(?<![a-z])(?:pass|pwd|pw|sig|auth|dsn|pat)(?![a-z])|secret|token(?!s|iz)|credentials?|signature|(?:api|access|private|secret|account|license|signing|encryption|master)[ _-]?key|[_-]key(?![a-z]))`;
const VALUE = String.raw`(?<secret>"[^"\n]+"|'[^'\n]+'|\x60[^\x60\n]+\x60|[^\s"'\x60&]*[^\s"'\x60&,;.)}\]])`;
const pattern = (source: string, flags = "i"): RegExp => new RegExp(source, `dg${flags}`);

/**
 * What people paste into a chat, and the scanner's rules let through. Those rules are made to raise no false alarm,
 * whereas here it costs little to remove too much.
 */
const PASTED: RegExp[] = [
  pattern(String.raw`://[^\s:/@]{0,200}:(?<secret>[^\s/]{1,200}|[^\s\d][^\s@]{0,200})@`),
  pattern(String.raw`://(?<secret>[\w-]{16,200})@`),
  pattern(String.raw`${NAME}[\w.-]{0,30}["']?[ \t]*(?:=>|:=|[=:])[ \t]*${VALUE}`),
  pattern(`[?&]key=${VALUE}`),
  pattern(String.raw`--[\w-]{0,30}${NAME}[ \t]+${VALUE}`),
  pattern(
    String.raw`\b(?:password|passphrase|passcode|pin)(?: (?:for|of|to) [^\n]{1,40}?)? (?:is|was):? ${VALUE}`,
  ),
  pattern(String.raw`${NAME} (?:is |was |to )?(?=\S{0,100}\d)(?=\S{6})${VALUE}`),
  pattern(
    String.raw`\b(?:Bearer|Basic|Token)[ \t]+(?<secret>(?=[a-z]{0,200}[^a-z\s.,-]|[A-Z][a-z]{0,200}[A-Z\d])[\w.~+/=-]{12,})`,
    "",
  ),
  pattern(String.raw`\b(?:authorization|cookie)["']?:[ \t]*["']?(?<secret>[^\n"']+)`),
  pattern(String.raw`\s(?:-u|--user)[ =]?["']?[^\s:]{1,100}:${VALUE}`, ""),
  pattern(
    String.raw`\b(?:(?:mysql\w*|mariadb)\b[^\n]{0,200}? -p|(?:sshpass|docker login)\b[^\n]{0,200}? -p ?)${VALUE}`,
    "",
  ),
  pattern(String.raw`(?<secret>\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)`, ""),
  pattern(`(?<secret>-----BEGIN [A-Z ]{0,20}PRIVATE KEY[^]*?(?:-----END [A-Z ]{0,40}-----|$))`, ""),
  pattern(String.raw`(?<secret>(?<![a-z\d])[a-f\d]{32,})`),
];

const LONG_WORD = /[\w+/=-]{24,}/g;

/** A random key switches between digits, capitals and small letters far more often than a name in code or a path does. */
function looksRandom(word: string): boolean {
  const switches = word.match(/[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])/g)?.length ?? 0;
  return /[A-Z]/.test(word) && switches >= word.length / 5;
}

/** The text with each key, token and password replaced, and how many there were. */
export function redact(text: string): { text: string; removed: number } {
  const spans: [start: number, end: number][] = [];
  for (const { index, value } of matchesIn(text)) {
    const start = text.indexOf(value, index);
    // An address keeps its host and its user, since a pattern takes out the password alone.
    if (start >= 0 && !/^[\w+:]+:\/\/[^:/@]*:(?!x-oauth)[^/]+@/.test(value))
      spans.push([start, start + value.length]);
  }
  for (const each of PASTED)
    for (const { indices } of text.matchAll(each))
      if (indices?.groups?.secret) spans.push(indices.groups.secret);
  for (const { index, 0: word } of text.matchAll(LONG_WORD))
    if (looksRandom(word)) spans.push([index, index + word.length]);

  let [kept, from, removed] = ["", 0, 0];
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    if (start > from || removed === 0) {
      kept += text.slice(from, start) + REMOVED;
      removed += 1;
    }
    from = Math.max(from, end);
  }
  return { text: kept + text.slice(from), removed };
}

import { excerpt } from "@whetstone/core";

import type { Message } from "./message";

/** Slack documents no limit for rich text, so a whole message keeps to the 3,000 characters that a section may have. */
const MOST_CHARS = 3000;
const NOTE_CHARS = 600;

const plain = (text: string) => ({ type: "text", text });

/** A line break in a name must not start a line that looks like ours. */
const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

/** Keeps whole lines, since a figure must not be parted from the words that qualify it. */
function fit(lines: string[], room: number): string {
  const whole = lines.join("\n");
  return whole.length <= room ? whole : fit([...lines.slice(0, lines.at(-1) === "…" ? -2 : -1), "…"], room);
}

/**
 * The body for one of Slack's incoming webhooks. Slack finds mentions and links, even bare ones, in mrkdwn, and the
 * top-level `text` is mrkdwn. So that holds only our own title, and all that a person typed goes into the `text` elements
 * of a rich text block, where a mention or a link would have to be an element of its own.
 */
export function slackBody({ title, lines, note = "", workspace }: Message, url: string): object {
  const quote = excerpt(oneLine(note), NOTE_CHARS);
  const place = ` · ${oneLine(workspace.name)}\n`;
  const room = MOST_CHARS - title.length - place.length - quote.length;
  const section = [
    { type: "link", url, text: title, style: { bold: true } },
    plain(place + fit(lines.map(oneLine).filter(Boolean), room)),
  ];
  const elements = [
    { type: "rich_text_section", elements: section },
    ...(quote ? [{ type: "rich_text_quote", elements: [plain(quote)] }] : []),
  ];
  return {
    text: `<${url}|${title}>`,
    blocks: [{ type: "rich_text", elements }],
    unfurl_links: false,
    unfurl_media: false,
  };
}

/** The errors that Slack documents for incoming webhooks, which come as the whole body of its reply. */
export const SLACK_ERRORS = [
  "action_prohibited",
  "channel_is_archived",
  "channel_not_found",
  "invalid_blocks",
  "invalid_payload",
  "invalid_token",
  "no_active_hooks",
  "no_service",
  "no_service_id",
  "no_team",
  "posting_to_general_channel_denied",
  "team_disabled",
];

import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APISelectMenuComponent,
  ButtonStyle,
  ComponentType,
  MessageFlags,
  type RawFile,
  type RESTPostAPIChannelMessageJSONBody,
} from 'discord.js';
import type { Button, Card, LinkButton, Menu } from '../views/reply.js';
import type { DrawnPicture, WordedReply } from '../views/worded.js';

export interface DiscordMessage {
  body: RESTPostAPIChannelMessageJSONBody;
  files: RawFile[];
}

const ROW_LENGTH = 5;
const MOST_CHOSEN = 25;
const STYLES = { primary: ButtonStyle.Primary, success: ButtonStyle.Success, danger: ButtonStyle.Danger } as const;

/** Every part is stated, even when empty, because an edit keeps whatever it leaves out. */
export function toMessage(reply: WordedReply, ephemeral = false): DiscordMessage {
  const { card, picture } = reply;
  const files = [...(picture ? [picture] : []), ...(reply.files ?? [])];
  return {
    files: files.map(({ name, data }) => ({ name, data })),
    body: {
      content: reply.text ?? '',
      embeds: card ? [toEmbed(card, picture)] : [],
      components: toRows(reply),
      attachments: files.map((file, index) => ({
        id: String(index),
        filename: file.name,
        description: file === picture ? picture.alt.slice(0, 1024) : undefined,
      })),
      allowed_mentions: {
        parse: [],
        users: [...new Set(reply.notify)].slice(0, 100),
        roles: reply.notifyRole ? [reply.notifyRole] : [],
      },
      // The flag that hides link previews would hide our own embed too.
      flags: (card ? 0 : MessageFlags.SuppressEmbeds) | (ephemeral ? MessageFlags.Ephemeral : 0),
    },
  };
}

function toEmbed({ title, text, footer }: Card<string>, picture?: DrawnPicture): APIEmbed {
  return {
    title,
    description: text,
    footer: footer ? { text: footer } : undefined,
    image: picture && { url: `attachment://${picture.name}` },
  };
}

function toRows({
  menus = [],
  buttons = [],
  links = [],
}: WordedReply): APIActionRowComponent<APIComponentInMessageActionRow>[] {
  const selects = menus.filter(({ choices }) => choices.length).map((menu) => [toSelect(menu)]);
  const buttonRows = buttons.map((row) => row.map(toButton));
  const last = buttonRows.at(-1);
  if (last && last.length + links.length <= ROW_LENGTH) last.push(...links.map(toLink));
  else buttonRows.push(links.map(toLink));
  const rows = [...selects, ...buttonRows];
  return rows.filter((row) => row.length).map((components) => ({ type: ComponentType.ActionRow, components }));
}

function toButton({ id, label, style, disabled }: Button<string>): APIButtonComponent {
  const shown = style ? STYLES[style] : ButtonStyle.Secondary;
  return { type: ComponentType.Button, custom_id: id, label, style: shown, disabled };
}

function toLink({ label, url }: LinkButton<string>): APIButtonComponent {
  return { type: ComponentType.Button, style: ButtonStyle.Link, label, url };
}

function toSelect({ id, placeholder, choices, many }: Menu<string>): APISelectMenuComponent {
  const common = { custom_id: id, placeholder };
  if (choices === 'members') return { ...common, type: ComponentType.UserSelect, max_values: many ? MOST_CHOSEN : 1 };
  return { ...common, type: ComponentType.StringSelect, options: choices, max_values: many ? choices.length : 1 };
}

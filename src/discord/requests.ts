import {
  type APIApplicationCommandAutocompleteGuildInteraction,
  type APIApplicationCommandInteractionDataOption,
  type APIChatInputApplicationCommandGuildInteraction,
  type APIContextMenuGuildInteraction,
  type APIContextMenuInteractionData,
  type APIInteraction,
  type APIInteractionDataResolved,
  type APIMessageComponentGuildInteraction,
  type APIModalSubmitGuildInteraction,
  type APIUser,
  type Client,
  ApplicationCommandType as CommandType,
  ComponentType,
  InteractionType,
  MessageFlags,
  type ModalSubmitComponent,
  ApplicationCommandOptionType as OptionType,
  PermissionFlagsBits,
} from 'discord.js';
import type { Channel, Input, Member, OptionValue, Origin, Typing } from '../commands/core/request.js';
import type { MenuEntry } from '../commands/menu-entries.js';
import { MEMBER_MENU, MESSAGE_MENU } from '../commands/menu-entries.js';
import { refuse } from '../ladder/refusal.js';
import { languageCodeOf } from '../text/catalogues.js';
import { inEnglish } from '../text/render.js';
import { t } from '../text/text.js';
import type { Asker } from '../views/worded.js';
import { toAttachment } from './attachment.js';
import { absenceFrom, missingIn, missingToPost, roleObstacle, threadObstacle } from './permissions.js';

export type Asking =
  | APIChatInputApplicationCommandGuildInteraction
  | APIContextMenuGuildInteraction
  | APIMessageComponentGuildInteraction
  | APIModalSubmitGuildInteraction;
export type Completing = APIApplicationCommandAutocompleteGuildInteraction;
type GivenOption = APIApplicationCommandInteractionDataOption;

/** A look-up comes before the acknowledgement, for which there are three seconds. */
const LOOK_UP_MS = 1200;
const MANAGING = PermissionFlagsBits.ManageGuild | PermissionFlagsBits.Administrator;

/** Commands are registered for servers only. */
export const isOurs = (interaction: APIInteraction): interaction is Asking | Completing =>
  interaction.member !== undefined;

export const toMember = (user: APIUser, nick?: string | null): Member => ({
  id: user.id,
  name: nick ?? user.global_name ?? user.username,
  bot: user.bot,
});

export function toOrigin({ id, guild_id, channel, member, locale, guild_locale }: Asking | Completing): Origin {
  return {
    id,
    server: guild_id,
    channel: channel?.id ?? '',
    // An ordinary channel's parent is its category.
    parent: channel && 'thread_metadata' in channel ? (channel.parent_id ?? undefined) : undefined,
    member: toMember(member.user, member.nick),
    roles: member.roles,
    language: languageCodeOf(locale),
    serverLanguage: languageCodeOf(guild_locale),
    managesServer: (BigInt(member.permissions) & MANAGING) !== 0n,
  };
}

export const toAsker = ({ locale, message }: Asking | Completing): Asker => ({
  language: languageCodeOf(locale),
  isPressedPrivately: Boolean((message?.flags ?? 0) & MessageFlags.Ephemeral),
});

export async function toInput(interaction: Asking, client: Client): Promise<Input> {
  const { type, data } = interaction;
  if (type === InteractionType.MessageComponent) {
    const chosen = 'values' in data ? data.values : undefined;
    const isPicker = data.component_type === ComponentType.UserSelect;
    const members = isPicker ? data.values.map((id) => resolvedMember(id, data.resolved)) : undefined;
    return { type: 'press', id: data.custom_id, chosen, members };
  }
  if (type === InteractionType.ModalSubmit) {
    const filled = data.components.flatMap((part) =>
      part.type === ComponentType.Label ? asOption(part.component) : [],
    );
    return {
      type: 'press',
      id: data.custom_id,
      fields: await toValues(filled, data.resolved ?? {}, interaction, client),
    };
  }
  if ('target_id' in data) return fromMenu(data);
  const [name, given] = unnest(data.name, data.options);
  return { type: 'command', name, options: await toValues(given, data.resolved ?? {}, interaction, client) };
}

function fromMenu(data: APIContextMenuInteractionData): Input {
  const entryIn = <Target>(menu: MenuEntry<Target>[]): MenuEntry<Target> =>
    menu.find(({ label }) => inEnglish(label) === data.name) ?? refuse(t('That entry no longer works.'));
  if (data.type === CommandType.User) return entryIn(MEMBER_MENU).input(resolvedMember(data.target_id, data.resolved));
  const target = data.resolved.messages[data.target_id];
  // A forwarded message has its text in a snapshot, and another bot's link may be in an embed.
  const messages = [target, ...(target?.message_snapshots ?? []).map(({ message }) => message)];
  const texts = messages.flatMap((message) => [message?.content, ...(message?.embeds ?? []).map(({ url }) => url)]);
  return entryIn(MESSAGE_MENU).input(texts.join(' '));
}

const PICKED: Partial<Record<ComponentType, OptionType>> = {
  [ComponentType.UserSelect]: OptionType.User,
  [ComponentType.ChannelSelect]: OptionType.Channel,
  [ComponentType.RoleSelect]: OptionType.Role,
  [ComponentType.FileUpload]: OptionType.Attachment,
};

/** A form's field, as the option that a command would have brought. None if it was left empty. */
function asOption(field: ModalSubmitComponent): GivenOption[] {
  const value = 'values' in field ? field.values[0] : field.value;
  if (typeof value !== 'string') return [];
  return [{ name: field.custom_id, type: PICKED[field.type] ?? OptionType.String, value } as GivenOption];
}

async function toValues(
  given: GivenOption[],
  resolved: APIInteractionDataResolved,
  interaction: Asking,
  client: Client,
): Promise<Record<string, OptionValue>> {
  const values = given.map(async (option) => [option.name, await toValue(option, resolved, interaction, client)]);
  return Object.fromEntries(await Promise.all(values));
}

export function toTyping(interaction: Completing): Typing {
  const [command, given] = unnest(interaction.data.name, interaction.data.options);
  const texts = given.filter((option) => option.type === OptionType.String);
  const focused = texts.find((option) => option.focused);
  const ladder = texts.find((option) => option.name === 'ladder' && option !== focused);
  const option = focused?.name ?? '';
  const typed = focused?.value ?? '';
  return { ...toOrigin(interaction), command, option, typed, ladder: ladder?.value };
}

function unnest(name: string, options: GivenOption[] = []): [string, GivenOption[]] {
  const [first] = options;
  return first?.type === OptionType.Subcommand ? [`${name} ${first.name}`, first.options ?? []] : [name, options];
}

/** A picker also offers people who are not in the server. */
function resolvedMember(id: string, { users, members }: APIInteractionDataResolved): Member {
  const user = users?.[id];
  const member = members?.[id];
  if (!user || !member) refuse(t('The account that you chose is not in this server. Choose a member.'));
  return toMember(user, member.nick);
}

async function resolvedChannel(
  id: string,
  { channels }: APIInteractionDataResolved,
  interaction: Asking,
  client: Client,
): Promise<Channel> {
  const guild = client.guilds.cache.get(interaction.guild_id);
  const channel = channels?.[id];
  const missing =
    channel && 'app_permissions' in channel
      ? missingToPost(BigInt(String(channel.app_permissions)), 'thread_metadata' in channel)
      : missingIn(guild, id);
  const absence = absenceFrom(client, interaction);
  if (absence || !channel) return { id, missing, obstacle: absence };
  const obstacle = await threadObstacle(client, guild, channel, AbortSignal.timeout(LOOK_UP_MS)).catch(() =>
    refuse(t('Discord did not tell me whether I am in that thread, so nothing was changed. Try again in a minute.')),
  );
  return { id, missing, obstacle };
}

async function toValue(
  option: GivenOption,
  resolved: APIInteractionDataResolved,
  interaction: Asking,
  client: Client,
): Promise<OptionValue | undefined> {
  if (!('value' in option)) return undefined;
  const id = String(option.value);
  switch (option.type) {
    case OptionType.User:
      return resolvedMember(id, resolved);
    case OptionType.Channel:
      return resolvedChannel(id, resolved, interaction, client);
    case OptionType.Role: {
      const guild = client.guilds.cache.get(interaction.guild_id);
      return { id, obstacle: absenceFrom(client, interaction) ?? roleObstacle(guild, id) };
    }
    case OptionType.Attachment: {
      const attachment = resolved.attachments?.[id];
      return attachment && toAttachment(attachment);
    }
    default:
      return option.value;
  }
}

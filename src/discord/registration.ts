import {
  type APIApplicationCommandBasicOption,
  ApplicationIntegrationType,
  ChannelType,
  ApplicationCommandType as CommandType,
  InteractionContextType,
  ApplicationCommandOptionType as OptionType,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  type RESTPostAPIContextMenuApplicationCommandsJSONBody,
} from 'discord.js';
import type { Command, SlashCommand } from '../commands/core/command.js';
import { isSuggested, type Option, optionsOf } from '../commands/core/options.js';
import { MEMBER_MENU, MESSAGE_MENU } from '../commands/menu-entries.js';
import { inEnglish } from '../text/render.js';

export const POSTABLE = [
  ChannelType.GuildText,
  ChannelType.GuildAnnouncement,
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
] as const;

const IN_SERVERS = {
  contexts: [InteractionContextType.Guild],
  integration_types: [ApplicationIntegrationType.GuildInstall],
};

/** A declaration in the form that Discord registers. */
export function registration(slash: SlashCommand): RESTPostAPIChatInputApplicationCommandsJSONBody {
  const bare = slash.commands.find((command) => command.name === slash.name);
  return {
    name: slash.name,
    description: inEnglish(slash.help),
    ...IN_SERVERS,
    default_member_permissions: slash.audience === 'moderators' ? String(PermissionFlagsBits.ManageGuild) : null,
    options: bare
      ? registeredOptions(bare)
      : slash.commands.map((command) => ({
          type: OptionType.Subcommand,
          name: command.name.slice(slash.name.length + 1),
          description: inEnglish(command.help),
          options: registeredOptions(command),
        })),
  };
}

function registeredOptions(command: Command): APIApplicationCommandBasicOption[] {
  return optionsOf(command)
    .map(([name, option]) => registeredOption(name, option))
    .sort((a, b) => Number(b.required) - Number(a.required));
}

function registeredOption(name: string, option: Option): APIApplicationCommandBasicOption {
  const common = { name, description: inEnglish(option.help), required: option.required ?? false };
  switch (option.type) {
    case 'text':
    case 'player': {
      const text = { ...common, type: OptionType.String, min_length: option.min, max_length: option.max } as const;
      if (!option.choices) return isSuggested(option) ? { ...text, autocomplete: true } : text;
      return {
        ...text,
        choices: Object.entries(option.choices).map(([value, label]) => ({ name: inEnglish(label), value })),
      };
    }
    case 'integer':
      return { ...common, type: OptionType.Integer, min_value: option.min, max_value: option.max };
    case 'number':
      return { ...common, type: OptionType.Number, min_value: option.min, max_value: option.max };
    case 'boolean':
      return { ...common, type: OptionType.Boolean };
    case 'member':
      return { ...common, type: OptionType.User };
    case 'channel':
      return { ...common, type: OptionType.Channel, channel_types: [...POSTABLE] };
    case 'role':
      return { ...common, type: OptionType.Role };
    case 'file':
      return { ...common, type: OptionType.Attachment };
  }
}

/** The entries under Apps, in a member's and a message's menu. */
export const menuRegistrations = (): RESTPostAPIContextMenuApplicationCommandsJSONBody[] => [
  ...MEMBER_MENU.map(({ label }) => ({ ...IN_SERVERS, type: CommandType.User, name: inEnglish(label) }) as const),
  ...MESSAGE_MENU.map(({ label }) => ({ ...IN_SERVERS, type: CommandType.Message, name: inEnglish(label) }) as const),
];

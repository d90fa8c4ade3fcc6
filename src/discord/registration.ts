import {
  type APIApplicationCommandBasicOption,
  ApplicationIntegrationType,
  ChannelType,
  ApplicationCommandType as CommandType,
  InteractionContextType,
  Locale,
  type LocalizationMap,
  ApplicationCommandOptionType as OptionType,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  type RESTPostAPIContextMenuApplicationCommandsJSONBody,
} from 'discord.js';
import type { Command, SlashCommand } from '../commands/core/command.js';
import { isSuggested, type Option, optionsOf } from '../commands/core/options.js';
import { MEMBER_MENU, MESSAGE_MENU } from '../commands/menu-entries.js';
import { languageCodeOf, languageOf } from '../text/catalogues.js';
import { inEnglish, render } from '../text/render.js';
import type { Text } from '../text/text.js';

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

/** A text in each of Discord's locales for which we have a translation. */
function localised(text: Text): LocalizationMap {
  const translations = Object.values(Locale).flatMap((locale) => {
    const code = languageCodeOf(locale) ?? 'en';
    return code === 'en' ? [] : [[locale, render(text, languageOf(code))]];
  });
  return Object.fromEntries(translations);
}

const described = (help: Text): { description: string; description_localizations: LocalizationMap } => ({
  description: inEnglish(help),
  description_localizations: localised(help),
});

const named = (label: Text): { name: string; name_localizations: LocalizationMap } => ({
  name: inEnglish(label),
  name_localizations: localised(label),
});

/** A declaration in the form that Discord registers. */
export function registration(slash: SlashCommand): RESTPostAPIChatInputApplicationCommandsJSONBody {
  const bare = slash.commands.find((command) => command.name === slash.name);
  return {
    name: slash.name,
    ...described(slash.help),
    ...IN_SERVERS,
    default_member_permissions: slash.audience === 'moderators' ? String(PermissionFlagsBits.ManageGuild) : null,
    options: bare
      ? registeredOptions(bare)
      : slash.commands.map((command) => ({
          type: OptionType.Subcommand,
          name: command.name.slice(slash.name.length + 1),
          ...described(command.help),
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
  const common = { name, ...described(option.help), required: option.required ?? false };
  switch (option.type) {
    case 'text':
    case 'player': {
      const text = { ...common, type: OptionType.String, min_length: option.min, max_length: option.max } as const;
      if (!option.choices) return isSuggested(option) ? { ...text, autocomplete: true } : text;
      return {
        ...text,
        choices: Object.entries(option.choices).map(([value, label]) => ({ ...named(label), value })),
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
  ...MEMBER_MENU.map(({ label }) => ({ ...IN_SERVERS, type: CommandType.User, ...named(label) }) as const),
  ...MESSAGE_MENU.map(({ label }) => ({ ...IN_SERVERS, type: CommandType.Message, ...named(label) }) as const),
];

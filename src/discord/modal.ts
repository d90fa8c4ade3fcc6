import {
  type APIComponentInLabel,
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  ComponentType,
  SelectMenuDefaultValueType as DefaultType,
  TextInputStyle,
} from 'discord.js';
import { shorten } from '../text/characters.js';
import type { Form, ShownField } from '../views/reply.js';
import { POSTABLE } from './registration.js';

const LONGEST_LABEL = 45;
const LONGEST_HINT = 100;
/** So few are shown at once, and take one tap instead of a menu's two. */
const MOST_RADIO_BUTTONS = 4;

export const toModal = ({ id, title, fields }: Form<string>): APIModalInteractionResponseCallbackData => ({
  custom_id: id,
  title: shorten(title, LONGEST_LABEL),
  components: fields.map(toLabel),
});

const toLabel = (field: ShownField<string>): APILabelComponent => ({
  type: ComponentType.Label,
  label: shorten(field.label, LONGEST_LABEL),
  description: field.hint && shorten(field.hint, LONGEST_HINT),
  component: toInput(field),
});

function toInput({ name, type, required, value, choices = [], max }: ShownField<string>): APIComponentInLabel {
  const common = { custom_id: name, required };
  const select = { ...common, min_values: required ? 1 : 0, max_values: 1 };
  const chosen = <Type extends DefaultType>(type: Type): { id: string; type: Type }[] =>
    value ? [{ id: value, type }] : [];
  switch (type) {
    case 'text':
    case 'paragraph': {
      const style = type === 'text' ? TextInputStyle.Short : TextInputStyle.Paragraph;
      return { ...common, type: ComponentType.TextInput, style, value: value || undefined, max_length: max };
    }
    case 'choice': {
      const options = choices.map((choice) => ({
        label: shorten(choice.label, LONGEST_HINT),
        value: choice.value,
        default: choice.value === value,
      }));
      const areFew = options.length >= 2 && options.length <= MOST_RADIO_BUTTONS;
      if (areFew) return { ...common, type: ComponentType.RadioGroup, options };
      return { ...select, type: ComponentType.StringSelect, options };
    }
    case 'member':
      return { ...select, type: ComponentType.UserSelect, default_values: chosen(DefaultType.User) };
    case 'role':
      return { ...select, type: ComponentType.RoleSelect, default_values: chosen(DefaultType.Role) };
    case 'channel': {
      const channels = { channel_types: [...POSTABLE], default_values: chosen(DefaultType.Channel) };
      return { ...select, ...channels, type: ComponentType.ChannelSelect };
    }
    case 'file':
      return { ...select, type: ComponentType.FileUpload };
  }
}

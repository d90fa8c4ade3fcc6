import { IANAZone } from 'luxon';
import { z } from 'zod';
import { ruleSchema } from '../../engine/rating/rule.js';
import { ANY_NAME, listUpTo, numberBetween, textUpTo } from '../bounds.js';
import type { Destination, FactKinds } from '../kinds.js';
import { schemaOf } from '../schemas.js';
import { SETTING_RANGES, type Settings, settingsSchema } from './settings.js';

export const SETTING_FACTS = [
  /** Always first. It spells out the defaults, so that a later release's cannot rewrite this ladder's past. */
  schemaOf('open', { rule: ruleSchema, settings: settingsSchema }),
  schemaOf('settings', { changes: settingsSchema.partial() }),
  /** Only leaves a trace: the server's list of ladders holds these. */
  schemaOf('listing', { changed: z.array(z.enum(['name', 'channels', 'isFirst', 'moderatorRole'])) }),
] as const;

const numberIn = ({ min, max }: Record<'min' | 'max', number>): z.ZodType => numberBetween(min, max);

const SETTINGS_BOUNDS = z
  .object({
    language: textUpTo(20),
    timeZone: z.string().refine((zone) => IANAZone.isValidZone(zone)),
    sides: z.object({ white: textUpTo(100), black: textUpTo(100) }).nullable(),
    idleDays: numberIn(SETTING_RANGES.idleDays),
    minGames: numberIn(SETTING_RANGES.minGames),
    pairCap: numberIn(SETTING_RANGES.pairCap),
    weekly: z.object({ channel: ANY_NAME, time: z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/) }),
    siteGames: z.object({ variant: textUpTo(100), speeds: z.array(textUpTo(100)).max(20) }),
    follow: z.object({ team: textUpTo(100) }),
    playClock: z
      .object({ initial: numberBetween(0, 10_800), increment: numberBetween(0, 180), days: numberBetween(1, 14) })
      .nullable(),
    seasonEnd: z.object({ at: numberBetween(0, Date.UTC(10_001, 0)) }).nullable(),
    championRole: ANY_NAME,
    boardChannel: ANY_NAME,
    logChannel: ANY_NAME,
  })
  .partial();

export const SETTING_KINDS = {
  open: {
    fold({ configuration, rules }, fact): void {
      configuration.foldOpening(fact);
      rules.foldFromStart(fact.rule);
    },
    logged: false,
    limit: 'settings',
    bounds: z.object({ settings: SETTINGS_BOUNDS }),
    replays: true,
    moved: (fact, destination) => ({ ...fact, settings: withoutForeignIds(fact.settings, destination) }),
  },
  settings: {
    fold: ({ configuration }, fact, { at }): void => configuration.foldChanges(fact, at),
    logged: true,
    limit: 'settings',
    bounds: z.object({ changes: SETTINGS_BOUNDS }),
    moved: (fact, destination) => ({ ...fact, changes: withoutForeignIds(fact.changes, destination) }),
  },
  listing: {
    fold: ({ configuration }, _, { at }): void => configuration.foldListing(at),
    logged: true,
    limit: 'settings',
    bounds: z.object({ changed: listUpTo(4) }),
  },
} satisfies FactKinds<typeof SETTING_FACTS>;

/** Without the channels and roles of another server. */
function withoutForeignIds<S extends Partial<Settings>>(settings: S, { isOurs }: Destination): S {
  const ours = (id: string | null): string | null => (id !== null && isOurs(id) ? id : null);
  const named = (['championRole', 'boardChannel', 'logChannel'] as const).filter((name) => settings[name]);
  const { weekly } = settings;
  return {
    ...settings,
    ...Object.fromEntries(named.map((name) => [name, ours(settings[name] ?? null)])),
    ...(weekly && { weekly: { ...weekly, channel: ours(weekly.channel) } }),
  };
}

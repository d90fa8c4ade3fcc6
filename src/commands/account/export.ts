import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { personalData } from '../../formats/personal-data.js';
import { refuse } from '../../ladder/refusal.js';
import { aliasesOfAccount, namesOf, reasonsNaming, type Trace, traceAccount } from '../../storage/erasure.js';
import { inEnglish } from '../../text/render.js';
import { firstOf, lines, slash, small, type Text, t } from '../../text/text.js';
import type { FileToSave } from '../../views/reply.js';
import { command } from '../core/command.js';
import { DELETED_LADDER, damagedNote, keptFingerprints, ladderName } from './forget.js';

export const exportAccount = command({
  name: 'account export',
  help: t('Get a file of all that the bot holds about you in this server'),
  options: {},
  private: true,
  async run(context) {
    const { store, request, now } = context;
    const { traces, unreadable } = await traceAccount(store, request.server, request.member.id);
    const aliases = aliasesOfAccount(traces, request.member.id, undefined);
    const mentions = (await reasonsNaming(store, request.server, aliases)).length;
    const notes = [
      await keptFingerprints(context),
      damagedNote(namesOf(unreadable)),
      mentions > 0 &&
        t(
          "You are named in {mentions, plural, one {# moderator's note} other {# moderators' notes}}. Ask a moderator to see them.",
          { mentions },
        ),
    ];
    if (!traces.length)
      return { text: lines(t('No ladder in this server holds your name or id as a player.'), ...notes) };
    const parts: string[] = [];
    for (const { name, ladder, player } of traces) {
      parts.push(await context.pacer.run(personalData(name ?? inEnglish(DELETED_LADDER), ladder, player, now)));
    }
    const text = lines(
      t('<b>This file is all that I hold about you in this server.</b>'),
      ...firstOf(traces, 10, showGameCount),
      ...notes,
      small(t('A moderator can correct a game. {forget} erases your name.', { forget: slash('account forget') })),
    );
    return { text, files: [await toFile(Buffer.from(`[${parts.join(',\n')}]\n`), request.uploadLimit)] };
  },
});

const showGameCount = (trace: Trace): Text =>
  t('{ladder}: {games, plural, one {# game} other {# games}}', {
    ladder: ladderName(trace),
    games: trace.ladder.games.of(trace.player).length,
  });

/** Compressed, if it would not fit otherwise. */
async function toFile(data: Buffer, limit: number): Promise<FileToSave> {
  if (data.length <= limit) return { name: 'my-data.json', data };
  const packed = await promisify(gzip)(data);
  if (packed.length > limit)
    refuse(t("Your data is too large for Discord, even compressed. Ask the bot's host for it."));
  return { name: 'my-data.json.gz', data: packed };
}

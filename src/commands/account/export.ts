import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { personalData } from '../../formats/personal-data.js';
import { refuse } from '../../ladder/refusal.js';
import { paced } from '../../paced.js';
import { aliasesOfAccount, namesOf, reasonsNaming, traceAccount } from '../../storage/erasure.js';
import type { FileToSave } from '../../views/reply.js';
import { count, firstOf, lines, plain } from '../../views/text.js';
import { command } from '../core/command.js';
import { damagedNote, keptFingerprints, ladderName } from './forget.js';

export const exportAccount = command({
  name: 'account export',
  help: 'Get a file of all that the bot holds about you in this server',
  options: {},
  private: true,
  async run(context) {
    const { store, request, now } = context;
    const { traces, unreadable } = await traceAccount(store, request.server, request.member.id);
    const notes = [await keptFingerprints(context), damagedNote(namesOf(unreadable))];
    const mentions = await reasonsNaming(store, request.server, aliasesOfAccount(traces, request.member.id, undefined));
    if (mentions.length)
      notes.push(
        `You are named in ${count(mentions.length, "moderator's note", "moderators' notes")}. Ask a moderator to see them.`,
      );
    if (!traces.length) return { text: lines('No ladder in this server holds your name or id as a player.', ...notes) };
    const parts: string[] = [];
    for (const trace of traces)
      parts.push(await paced(personalData(ladderName(trace), trace.ladder, trace.player, now)));
    const text = lines(
      '**This file is all that I hold about you in this server.**',
      ...firstOf(
        traces,
        10,
        (trace) => `${plain(ladderName(trace))}: ${count(trace.ladder.games.of(trace.player).length, 'game')}`,
      ),
      ...notes,
      '-# A moderator can correct a game. `/account forget` erases your name.',
    );
    return { text, files: [await fitted(Buffer.from(`[${parts.join(',\n')}]\n`), request.uploadLimit)] };
  },
});

async function fitted(data: Buffer, limit: number): Promise<FileToSave> {
  if (data.length <= limit) return { name: 'my-data.json', data };
  const packed = await promisify(gzip)(data);
  if (packed.length > limit) refuse("Your data is too large for Discord, even compressed. Ask the bot's host for it.");
  return { name: 'my-data.json.gz', data: packed };
}

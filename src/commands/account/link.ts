import { createHash } from 'node:crypto';
import { z } from 'zod';
import { SITE_KEYS, type Site, siteName } from '../../ladder/games/links.js';
import { allProofs, type Proof, proofOfMember, proofsOn } from '../../ladder/people/proofs.js';
import { refuse } from '../../ladder/refusal.js';
import type { Profile } from '../../sites/site.js';
import type { Summary } from '../../storage/open-ladders.js';
import { code, lines, slash, small, type Text, t, userText, webLink } from '../../text/text.js';
import type { Button, Reply } from '../../views/reply.js';
import { action, button, buttonRows, command } from '../core/command.js';
import type { Context } from '../core/context.js';
import { type ListedLadder, readSummaries } from '../core/ladders.js';
import { CANCEL, question } from '../core/question.js';
import { askSites, parseUsername } from '../core/sites.js';
import { checkOwners, dropProofs, keepOptOut, keepProof, keepRatings } from './proofs.js';
import { takeOverGames } from './take-over.js';

/** The code goes into the location, which Lichess's child accounts have too. */
const PROFILE_PAGES: Record<Site, string> = {
  lichess: 'https://lichess.org/account/profile',
  chesscom: 'https://www.chess.com/settings',
};

/** Always the same, so that the one in a profile still works when the command is given again. It proves no other member. */
function codeFor({ request }: Context, site: Site, { handle }: Profile): string {
  const subject = [request.server, request.member.id, site, handle.toLowerCase()].join(' ');
  return `ladder-${createHash('sha256').update(subject).digest('hex').slice(0, 8)}`;
}

const hasCode = (profile: Profile, wanted: string): boolean => profile.text.toLowerCase().includes(wanted);

async function prove(context: Context, site: Site, profile: Profile): Promise<Reply> {
  await keepProof(context, site, profile);
  const takenOver = await takeOverGames(context, site, profile.handle);
  await keepRatings(context, site, profile);
  const { text: collecting, buttons } = collectingNote(context, await readSummaries(context, context.directory));
  const text = lines(
    t('<b>You are {handle} on {site}</b>, for every ladder in this server.', {
      handle: userText(profile.handle),
      site: siteName(site),
    }),
    takenOver,
    t('You can take the code out of your profile. To report a game, paste its link into {submit}.', {
      submit: slash('submit'),
    }),
    collecting,
  );
  return { text, buttons, private: true };
}

const verify = question({
  name: 'verify',
  audience: 'members',
  draft: z.object({ site: z.enum(SITE_KEYS), handle: z.string(), code: z.string() }),
  // A refusal keeps the question open, so Verify can be pressed again.
  async answer(context, draft) {
    const { site, handle } = draft;
    const profile = await findProfile(context, site, handle);
    if (!hasCode(profile, draft.code)) {
      refuse(
        t(
          "I don't see {proof} in the profile of <b>{handle}</b> yet. Save it there and press Verify again. {site} may take a while to show a change.",
          { proof: code(draft.code), handle: userText(handle), site: siteName(site) },
        ),
      );
    }
    return prove(context, site, profile);
  },
});

const unlink = action({
  name: 'unlink-site',
  audience: 'members',
  args: z.tuple([z.enum(SITE_KEYS)]),
  async run(context, site) {
    const { server, member } = context.request;
    await context.store.directories.hold(server, async (directory) =>
      dropProofs(context, await readSummaries(context, directory), site, member.id),
    );
    const { text, ...rest } = await overview(context);
    const unlinked = t('<b>{site} is unlinked.</b> Your games stay.', { site: siteName(site) });
    return { ...rest, text: lines(unlinked, text), replace: true };
  },
});

export const linkAccount = command({
  name: 'account link',
  help: t('Prove your Lichess or Chess.com account, unlink it, or opt out of collecting'),
  options: {
    site: {
      type: 'text',
      help: t('Which site'),
      choices: { lichess: siteName('lichess'), chesscom: siteName('chesscom') },
    },
    username: { type: 'text', help: t('Your username there, or the address of your profile'), max: 100 },
  },
  private: true,
  async run(context, given) {
    if (given.username === undefined) return overview(context);
    const typed = parseUsername(given.username);
    const site = typed.site ?? given.site;
    if (!site) refuse(t('On which site? Add {option}, and pick Lichess or Chess.com.', { option: code('site') }));
    const profile = await findProfile(context, site, typed.handle);
    const proofs = proofsOn(await readSummaries(context, context.directory), site);
    const present = proofOfMember(proofs, context.request.member.id);
    if (present?.handle === profile.handle && present.siteId === profile.siteId) {
      // The account may have been proved before its games were imported.
      const takenOver = await takeOverGames(context, site, profile.handle);
      await keepRatings(context, site, profile);
      const { text, ...rest } = await overview(context);
      return { ...rest, text: lines(takenOver, text) };
    }
    await checkOwners(context, proofs, profile);
    const proof = codeFor(context, site, profile);
    const steps = lines(
      t('1. Copy this code: {proof}', { proof: code(proof) }),
      t('2. Add it to your location at {page}, and save.', { page: webLink(PROFILE_PAGES[site]) }),
      t('3. Press Verify. Then you can take it out again.'),
    );
    const text = lines(
      t('<b>Prove that you are {handle} on {site}</b>', { handle: userText(profile.handle), site: siteName(site) }),
      hasCode(profile, proof) ? t('The code is in your profile already. Press Verify.') : steps,
      present && small(t('It will replace {handle}.', { handle: userText(present.handle) })),
    );
    const answers = [{ label: t('Verify'), value: 'verify', style: 'primary' } as const, CANCEL];
    return verify.ask(context, { site, handle: profile.handle, code: proof }, { text }, answers);
  },
});

async function overview(context: Context): Promise<Reply> {
  const ladders = await readSummaries(context, context.directory);
  const own = SITE_KEYS.map((site) => ({
    site,
    proof: proofOfMember(proofsOn(ladders, site), context.request.member.id),
  }));
  const row = own
    .filter(({ proof }) => proof)
    .map(({ site }) => button(context, t('Unlink {site}', { site: siteName(site) }), unlink, [site]));
  const collecting = collectingNote(context, ladders);
  const text = lines(
    ...own.map(({ site, proof }) => showLink(site, proof)),
    collecting.text,
    small(
      t('To link one, run {link} with {site} and {username}.', {
        link: slash('account link'),
        site: code('site'),
        username: code('username'),
      }),
    ),
  );
  return { text, buttons: buttonRows(row, ...collecting.buttons), private: true };
}

const optOut = action({
  name: 'opt-out',
  audience: 'members',
  args: z.tuple([z.enum(['out', 'in'])]),
  async run(context, choice) {
    await keepOptOut(context, choice === 'out');
    return { ...(await overview(context)), replace: true };
  },
});

/** Which of the member's games arrive by themselves, and the button that changes it. */
function collectingNote(context: Context, ladders: ListedLadder<Summary>[]): { text: Text; buttons: Button[][] } {
  const proof = proofOfMember(allProofs(ladders), context.request.member.id);
  if (!proof) return { text: '', buttons: [] };
  if (proof.optedOut) {
    const text = t('You have opted out: only your arranged games and team events arrive by themselves.');
    return { text, buttons: [[button(context, t('Opt in'), optOut, ['in'])]] };
  }
  const levels = ladders.map(({ ladder }) => ladder.settings.follow.games);
  if (levels.includes('all')) {
    const text = t(
      'Every game that you play against a member with a proved account counts by itself. <code>Opt out</code> leaves only arranged games and team events.',
    );
    return { text, buttons: [[button(context, t('Opt out'), optOut, ['out'])]] };
  }
  const isOn = levels.some((level) => level !== 'off');
  const text = t(
    'Once your opponent has proved theirs too, the game of a challenge or a paired board arrives by itself.',
  );
  return { text: isOn ? text : '', buttons: [] };
}

function showLink(site: Site, proof: Proof | undefined): Text {
  if (!proof) return t('{site}: not linked', { site: siteName(site) });
  return t('{site}: <b>{handle}</b>, proved', { site: siteName(site), handle: userText(proof.handle) });
}

async function findProfile(context: Context, site: Site, handle: string): Promise<Profile> {
  const profile = await askSites(context, (sites) => sites.profile(site, handle));
  const name = userText(handle);
  if (!profile)
    refuse(t('{site} has no player called <b>{name}</b>. Check the spelling.', { site: siteName(site), name }));
  if (profile.isClosed) refuse(t('The {site} account <b>{name}</b> is closed.', { site: siteName(site), name }));
  return profile;
}

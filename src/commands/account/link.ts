import { createHash } from 'node:crypto';
import { z } from 'zod';
import { SITE_KEYS, SITES, type Site } from '../../ladder/games/links.js';
import {
  dropProof,
  isSameAccount,
  type Proof,
  proofOfMember,
  proofsOn,
  storeProof,
} from '../../ladder/people/proofs.js';
import { refuse } from '../../ladder/refusal.js';
import type { Profile } from '../../sites/site.js';
import { findListing } from '../../storage/listings.js';
import type { Summary } from '../../storage/open-ladders.js';
import type { Reply } from '../../views/reply.js';
import { lines, plain } from '../../views/text.js';
import { action, button, command } from '../core/command.js';
import type { Context } from '../core/context.js';
import { type ListedLadder, readSummaries } from '../core/ladders.js';
import { CANCEL, question } from '../core/question.js';
import { askSites, parseUsername } from '../core/sites.js';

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

const shows = (profile: Profile, code: string): boolean => profile.text.toLowerCase().includes(code);

async function prove(context: Context, site: Site, profile: Profile): Promise<Reply> {
  await keepProof(context, site, profile);
  const text = lines(
    `**You are ${plain(profile.handle)} on ${SITES[site]}**, for every ladder in this server.`,
    'You can take the code out of your profile. To report a game, paste its link into `/submit`.',
  );
  return { text, private: true };
}

const verify = question({
  name: 'verify',
  audience: 'members',
  draft: z.object({ site: z.enum(SITE_KEYS), handle: z.string(), code: z.string() }),
  // A refusal keeps the question open, so Verify can be pressed again.
  async answer(context, { site, handle, code }) {
    const profile = await findProfile(context, site, handle);
    if (!shows(profile, code)) {
      refuse(
        `I don't see \`${code}\` in the profile of **${plain(handle)}** yet. ` +
          `Save it there and press Verify again. ${SITES[site]} may take a while to show a change.`,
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
    return { ...rest, text: lines(`**${SITES[site]} is unlinked.** Your games stay.`, text), replace: true };
  },
});

export const linkAccount = command({
  name: 'account link',
  help: 'Prove your Lichess or Chess.com account, or see and unlink your accounts',
  options: {
    site: { type: 'text', help: 'Which site', choices: SITES },
    username: { type: 'text', help: 'Your username there, or the address of your profile', max: 100 },
  },
  private: true,
  actions: [verify, unlink],
  async run(context, given) {
    if (given.username === undefined) return overview(context);
    const typed = parseUsername(given.username);
    const site = typed.site ?? given.site ?? refuse('On which site? Add `site`, and pick Lichess or Chess.com.');
    const profile = await findProfile(context, site, typed.handle);
    const proofs = proofsOn(await readSummaries(context, context.directory), site);
    const present = proofOfMember(proofs, context.request.member.id);
    if (present?.handle === profile.handle && present.siteId === profile.siteId) return overview(context);
    await findLeavers(context, proofs, profile);
    const code = codeFor(context, site, profile);
    if (shows(profile, code)) return prove(context, site, profile);
    const text = lines(
      `**Prove that you are ${plain(profile.handle)} on ${SITES[site]}**`,
      `1. Copy this code: \`${code}\``,
      `2. Add it to your location at <${PROFILE_PAGES[site]}>, and save.`,
      '3. Press Verify, or give this command again. Then you can take it out again.',
      present && `-# It will replace ${plain(present.handle)}.`,
    );
    const answers = [{ label: 'Verify', value: 'verify', style: 'primary' } as const, CANCEL];
    return verify.ask(context, { site, handle: profile.handle, code }, { text }, answers);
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
    .map(({ site }) => button(context, `Unlink ${SITES[site]}`, unlink, [site]));
  const text = lines(
    ...own.map(({ site, proof }) => `${SITES[site]}: ${proof ? `**${plain(proof.handle)}**, proved` : 'not linked'}`),
    '-# To link one, run `/account link` with `site` and `username`.',
  );
  return { text, buttons: row.length ? [row] : [], private: true };
}

async function findProfile(context: Context, site: Site, handle: string): Promise<Profile> {
  const profile = await askSites(context, (sites) => sites.profile(site, handle));
  if (!profile) refuse(`${SITES[site]} has no player called **${plain(handle)}**. Check the spelling.`);
  return profile.isClosed ? refuse(`The ${SITES[site]} account **${plain(handle)}** is closed.`) : profile;
}

/** An account has one owner. Only someone who has left the server gives it up without being asked. */
async function findLeavers({ request, outside }: Context, proofs: Proof[], profile: Profile): Promise<string[]> {
  const owners = new Set(proofs.filter((proof) => isSameAccount(proof, profile)).map(({ member }) => member.id));
  owners.delete(request.member.id);
  for (const owner of owners) {
    if (await outside.servers.member(request.server, owner)) {
      refuse(`Another member has proved **${plain(profile.handle)}**. They can let it go in \`/account link\`.`);
    }
  }
  return [...owners];
}

/** Old proofs go first: a crash in between leaves an account unproved, never one with two owners. */
function keepProof(context: Context, site: Site, profile: Profile): Promise<void> {
  const { server, member } = context.request;
  return context.store.directories.hold(server, async (directory) => {
    findListing(directory, context.ladderId);
    const ladders = await readSummaries(context, directory);
    const leavers = await findLeavers(context, proofsOn(ladders, site), profile);
    for (const account of leavers) await dropProofs(context, ladders, site, account);
    const elsewhere = ladders.filter(({ listing }) => listing.id !== context.ladderId);
    await dropProofs(context, elsewhere, site, member.id);
    await context.write((change) =>
      storeProof(change, site, { member, handle: profile.handle, siteId: profile.siteId }),
    );
  });
}

async function dropProofs(
  { store, request, outside }: Context,
  ladders: ListedLadder<Summary>[],
  site: Site,
  account: string,
): Promise<void> {
  for (const { listing, ladder } of ladders) {
    if (!proofOfMember(proofsOn([{ ladder }], site), account)) continue;
    const address = { server: request.server, ladder: listing.id };
    await store.write(address, { now: outside.now() }, (change) => dropProof(change, site, account));
  }
}

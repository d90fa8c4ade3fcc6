import { takeRole } from '../commands/season/champion-role.js';
import type { Ladder } from '../ladder/ladder.js';
import { type Grant, grantsDue, grantsMade, grantsOutside, noteGrants, spellGrants } from '../ladder/seasons/grants.js';
import type { Job, JobContext } from './job.js';

/** The mark that holds the last target that was reached, or given up on. */
const SETTLED = 'champion';

/** Who should have the role. Setting the role again changes this too, so a moderator can ask for another try. */
const targetOf = (ladder: Ladder): string =>
  [ladder.configuration.setAt.championRole, spellGrants(grantsDue(ladder))].join(' ').trim();

/** Keeps the role with whoever won the last season, as the journal has it now. */
export const championRole: Job = {
  name: "champion's role",
  due: (ladder, now) => (targetOf(ladder) === (ladder.notes.marks.get(SETTLED) ?? '') ? undefined : now),
  // Ladders that share a role take turns, or one could take it off just as another gives it.
  run: (context) =>
    context.store.directories.hold(context.address.server, async ({ ladders }) => {
      if (ladders.some(({ id }) => id === context.ladderId)) await moveRole(context);
    }),
};

async function moveRole(context: JobContext): Promise<void> {
  const { ladder } = context;
  const target = targetOf(ladder);
  const due = grantsDue(ladder);
  const made = grantsMade(ladder);
  const stale = grantsOutside(made, due);
  const former = stale.filter(({ role }) => role === ladder.settings.championRole);
  // Noted first, so that a role given just before a crash is still taken back one day.
  if (grantsOutside(due, made).length) await context.write((change) => noteGrants(change, [...stale, ...due]));
  const moved = await context.attempt({ type: 'champion-role' }, async () => {
    for (const grant of former) await setRole(context, grant, false);
    for (const grant of due) await setRole(context, grant, true);
  });
  await context.attempt({ type: 'earlier-role' }, async () => {
    for (const grant of grantsOutside(stale, former)) await setRole(context, grant, false);
  });
  await context.write((change) => {
    noteGrants(change, moved ? due : [...former, ...due]);
    change.add({ type: 'mark', name: SETTLED, value: target });
  });
}

function setRole(context: JobContext, { role, player }: Grant, held: boolean): Promise<void> {
  const account = context.ladder.roster.accountOf(player);
  if (!account) return context.noteTrouble({ type: 'unknown-champion', role });
  return held
    ? context.outside.servers.setRole(context.address.server, account, role, true)
    : takeRole(context, account, role);
}

import { takeRole } from '../commands/season/champion-role.js';
import type { Ladder } from '../ladder/ladder.js';
import { type Grant, grantsDue, grantsMade, grantsOutside, noteGrants, spellGrants } from '../ladder/seasons/grants.js';
import type { Job, Visit } from './job.js';

/** The mark that holds the last aim that was met, or given up on. */
const SETTLED = 'champion';

/** Setting the role again makes a new aim, which is how a moderator says that an obstacle is gone. */
const aimOf = (ladder: Ladder): string => [ladder.setAt.championRole, spellGrants(grantsDue(ladder))].join(' ').trim();

/** Keeps the role with whoever won the last season, as the journal has it now. */
export const championRole: Job = {
  name: "champion's role",
  due: (ladder, now) => (aimOf(ladder) === (ladder.marks.get(SETTLED) ?? '') ? undefined : now),
  // Ladders that share a role take turns, or one could take it off just as another gives it.
  run: (visit) =>
    visit.store.directories.hold(visit.address.server, async ({ ladders }) => {
      if (ladders.some(({ id }) => id === visit.ladderId)) await moveRole(visit);
    }),
};

async function moveRole(visit: Visit): Promise<void> {
  const { ladder } = visit;
  const [aim, due, made] = [aimOf(ladder), grantsDue(ladder), grantsMade(ladder)];
  const stale = grantsOutside(made, due);
  const former = stale.filter(({ role }) => role === ladder.settings.championRole);
  // Noted first, so that a role given just before a crash is still taken back one day.
  if (grantsOutside(due, made).length) await visit.write((change) => noteGrants(change, [...stale, ...due]));
  const moved = await visit.attempt(
    "The champion's role did not move. Mend this, then set the role again in `/ladder settings`:",
    async () => {
      for (const grant of former) await setRole(visit, grant, false);
      for (const grant of due) await setRole(visit, grant, true);
    },
  );
  await visit.attempt('A former champion may still have the earlier role. Take it off by hand.', async () => {
    for (const grant of grantsOutside(stale, former)) await setRole(visit, grant, false);
  });
  await visit.write((change) => {
    noteGrants(change, moved ? due : [...former, ...due]);
    change.add({ type: 'mark', name: SETTLED, value: aim });
  });
}

function setRole(visit: Visit, { role, player }: Grant, held: boolean): Promise<void> {
  const account = visit.ladder.roster.accountOf(player);
  if (!account) {
    const text = `I no longer know the account of a champion who has <@&${role}>. Take that role off them by hand.`;
    return visit.write((change) => change.add({ type: 'trouble', text }));
  }
  return held
    ? visit.outside.servers.setRole(visit.address.server, account, role, true)
    : takeRole(visit, account, role);
}

import type { Ladder } from '../ladder/ladder.js';
import { reigningChampions } from '../ladder/seasons/champions.js';
import type { Job, Visit } from './job.js';

/** The mark that lists who may hold a role from the bot. Without the members intent, Discord will not say. */
const HOLDERS = 'champion.holders';
/** The mark that holds the last aim that was met, or given up on. */
const SETTLED = 'champion';

/** A role and a player's number, as `role:player`. */
type Grant = string;

function wanted(ladder: Ladder): Grant[] {
  const role = ladder.settings.championRole;
  const champions = role ? reigningChampions(ladder) : [];
  return champions.filter((player) => ladder.roster.accountOf(player)).map((player) => `${role}:${player}`);
}

/** Setting the role again makes a new aim, which is how a moderator says that an obstacle is gone. */
const aimOf = ({ setAt }: Ladder, grants: Grant[]): string => [setAt.championRole, ...grants].join(' ').trim();

/** Keeps the role with whoever won the last season, as the journal has it now. */
export const championRole: Job = {
  name: "champion's role",
  due: (ladder, now) => (aimOf(ladder, wanted(ladder)) === (ladder.marks.get(SETTLED) ?? '') ? undefined : now),
  async run(visit) {
    const grants = wanted(visit.ladder);
    const aim = aimOf(visit.ladder, grants);
    const held = String(visit.ladder.marks.get(HOLDERS) ?? '').match(/\S+/g) ?? [];
    // Noted first, so that a role given just before a crash is still taken back one day.
    const all = [...new Set([...held, ...grants])];
    if (all.length > held.length) await visit.mark(HOLDERS, all.join(' '));
    const stale = all.filter((grant) => !grants.includes(grant));
    const moved = await visit.attempt(
      "The champion's role did not move. Mend this, then set the role again in `/ladder settings`:",
      async () => {
        for (const grant of stale.filter((each) => isCurrent(visit, each))) await setRole(visit, grant, false);
        for (const grant of grants) await setRole(visit, grant, true);
      },
    );
    await visit.attempt('A former champion may still have the earlier role. Take it off by hand.', async () => {
      for (const grant of stale.filter((each) => !isCurrent(visit, each))) await setRole(visit, grant, false);
    });
    await visit.write((change) => {
      const holders = moved ? grants : all.filter((grant) => isCurrent(visit, grant));
      change.add({ type: 'mark', name: HOLDERS, value: holders.join(' ') });
      change.add({ type: 'mark', name: SETTLED, value: aim });
    });
  },
};

const isCurrent = ({ ladder }: Visit, grant: Grant): boolean => grant.startsWith(`${ladder.settings.championRole}:`);

async function setRole(visit: Visit, grant: Grant, held: boolean): Promise<void> {
  const [role = '', player] = grant.split(':');
  const account = visit.ladder.roster.accountOf(Number(player));
  if (account) return visit.outside.servers.setRole(visit.address.server, account, role, held);
  const text = `I no longer know the account of a champion who has <@&${role}>. Take that role off them by hand.`;
  await visit.write((change) => change.add({ type: 'trouble', text }));
}

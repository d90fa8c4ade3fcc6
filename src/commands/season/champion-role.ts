// Taking a champion's role back, for the job that moves it and for the commands that remove its holder.
import { grantsMade, grantsOutside, noteGrants } from '../../ladder/seasons/grants.js';
import { traceAccount } from '../../storage/erasure.js';
import type { Address } from '../../storage/journal.js';
import type { Context } from '../core/context.js';

type RoleContext = Pick<Context, 'store' | 'outside'> & { address: Address };

/** Ladders may share a role, so it stays with whoever also has it from another. The caller locks the server's directory. */
export async function takeRole({ store, outside, address }: RoleContext, account: string, role: string): Promise<void> {
  const { traces } = await traceAccount(store, address.server, account);
  const isStillDue = traces.some(
    ({ ladder, address: other }) =>
      other.ladder !== address.ladder &&
      grantsMade(ladder).some((grant) => grant.role === role && ladder.roster.accountOf(grant.player) === account),
  );
  if (!isStillDue) await outside.servers.setRole(address.server, account, role, false);
}

/** For just before an account is forgotten. If Discord fails, the job asks a moderator to take the role off. */
export async function takeAllRoles(
  { store, outside, address: { server } }: RoleContext,
  account: string,
): Promise<void> {
  for (const { ladder, address, player } of (await traceAccount(store, server, account)).traces) {
    for (const grant of grantsMade(ladder).filter((each) => ladder.roster.resolve(each.player) === player)) {
      try {
        await outside.servers.setRole(server, ladder.roster.accountOf(grant.player) ?? account, grant.role, false);
      } catch (err) {
        outside.log.warn({ err }, "a champion's role was not taken back");
        continue;
      }
      await store.write(address, { now: outside.now() }, (change) =>
        noteGrants(change, grantsOutside(grantsMade(change.ladder), [grant])),
      );
    }
  }
}

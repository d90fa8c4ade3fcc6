import { MINUTE } from '../../engine/game.js';
import { MOST_STATUSES, onlineAmong } from '../../sites/lichess.js';
import type { Poller } from './poller.js';
import type { Survey } from './rounds.js';
import type { Streams } from './streams.js';
import { isForMember, type Tracked, type WatchList } from './watch-list.js';

/** Lichess suggests a request every five seconds. */
const MS_EACH = 5000 / MOST_STATUSES;

/** Asks Lichess who is online among the members for whom the streams have no room, so that those are looked at first. */
export function onlineMembers(poller: Poller, streams: Streams): Survey<{ list: WatchList; watch: Tracked }> {
  const unstreamed = (list: WatchList): Tracked[] =>
    [...list.watches.values()].filter((watch) => isForMember(watch) && !watch.isStreamed);
  return {
    client: poller.client,
    every: MINUTE,
    atOnce: MOST_STATUSES,
    msEach: MS_EACH,
    accounts() {
      if (!streams.areFull) return [];
      return [...poller.lists.values()].flatMap((list) => unstreamed(list).map((watch) => ({ list, watch })));
    },
    isWanted: ({ list, watch }) => poller.lists.get(list.server) === list && list.watches.has(watch.key),
    async ask(members) {
      const handles = members.map(({ watch }) => watch.handle);
      const online = await onlineAmong(poller.client, handles);
      for (const { watch } of members) if (online.has(watch.handle)) poller.noteOnline(watch);
    },
  };
}

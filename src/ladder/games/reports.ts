import type { Entry, FactOf } from '../facts.js';
import type { Status } from './facts.js';
import type { Games, LadderGame } from './games.js';

type Topic = FactOf<'notice'>['about'];

/** What has happened around members' reports: reminders, agreements, rulings and the messages still owed. */
export class Reports {
  readonly #remindedAt = new Map<number, number>();
  readonly #ruledAt = new Map<number, number>();
  readonly #disputeReasons = new Map<number, string>();
  readonly #agreed = new Set<number>();
  readonly #owed: Record<Topic, Set<number>> = { dispute: new Set(), outcome: new Set() };
  #first: { at: number; channel: string } | undefined;

  constructor(private readonly games: Games) {}

  /** The first report from a Discord channel. */
  get first(): { at: number; channel: string } | undefined {
    return this.#first;
  }

  remindedAt(game: number): number | undefined {
    return this.#remindedAt.get(game);
  }

  /** When a moderator decided on a report, if that is the latest that happened to it. */
  ruledAt(game: number): number | undefined {
    return this.#ruledAt.get(game);
  }

  /** What the opponent said about a game that is still disputed. */
  disputeReason(game: number): string | undefined {
    return this.#disputeReasons.get(game);
  }

  /** Whether both players have given this loss. */
  isAgreed(game: number): boolean {
    return this.#agreed.has(game);
  }

  /** The games about which a message is still owed. */
  noticesOwed(topic: Topic): ReadonlySet<number> {
    return this.#owed[topic];
  }

  foldGame({ source }: LadderGame): void {
    if (source.type === 'report' && source.channel) this.#first ??= { at: source.at, channel: source.channel };
  }

  foldStatus(game: number, status: Status, isRuling: boolean, { at, by, details }: Entry): void {
    if (status === 'disputed') {
      const reason = details.find((detail) => detail.type === 'reason');
      if (reason) this.#disputeReasons.set(game, reason.text);
    } else {
      this.#owed.dispute.delete(game);
      this.#disputeReasons.delete(game);
    }
    const isReport = this.games.get(game).source.type === 'report';
    if (isReport && isRuling && by !== undefined) this.#ruledAt.set(game, at);
    else this.#ruledAt.delete(game);
  }

  foldReminder(game: number, at: number): void {
    this.#remindedAt.set(this.games.get(game).number, at);
  }

  foldAgreement(game: number): void {
    this.#agreed.add(this.games.get(game).number);
  }

  foldNotice({ about, games, owed }: FactOf<'notice'>): void {
    for (const game of games) {
      if (owed) this.#owed[about].add(this.games.get(game).number);
      else this.#owed[about].delete(game);
    }
  }
}

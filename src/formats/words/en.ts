export const ENGLISH_WORDS = {
  titles: {
    person: 'player, players, name, names, user, username, nick, nickname, p',
    team: 'team, club, t',
    game: 'game, match',
    /** Words that change nothing, as in "Who played white?". */
    filler:
      'the, of, who, had, was, is, were, did, what, which, by, on, at, and, play, full, final, pieces, side, count, site, venue, ground, you',
    white: 'white',
    black: 'black',
    home: 'home, host',
    away: 'away, visitor, visiting, guest',
    first: '1, a, one, first, challenger, red, left',
    second: '2, b, two, second, defender, challenged, challengee, blue, right',
    third: '3, 4, three, four',
    own: 'my, your',
    opponent: 'opponent, opponents, opp',
    winner: 'winner, winners, winning, victor',
    loser: 'loser, losers, looser, losing',
    won: 'won, win, wins',
    lost: 'lost',
    partner: 'partner, teammate, mate',
    /** In a team of two. */
    position: 'offense, offence, defense, defence, attack, front, back, goalie, striker',
    result: 'result, results, res, outcome, FTR, W/L, W/L/D, W/D/L, win/loss',
    /** A result where it stands alone, and a side's points beside that side. */
    score: 'score, scores, FT',
    points: 'scored, goal, goals, point, points, pts, sets, games, frames, legs, racks',
    /** Whole titles, as in public football and tennis data. */
    score1: 'FTHG, HG, hgoal, wscore, wsets',
    score2: 'FTAG, AG, vgoal, lscore, lsets',
    set: 'set, s, g, leg, frame, rack',
    rating: 'rating, ratings, Elo, rtg, rtng, FIDE, USCF, ECF, Glicko',
    /** Whole titles. */
    rating1: 'WElo, WRating, Elo W, rating W',
    rating2: 'BElo, BRating, Elo S, Elo Z, rating Z',
    /** Of a rating. */
    before: 'before, pre, pregame, old, initial, starting',
    date: 'date',
    /** The date where it stands alone, and a filler elsewhere. */
    played: 'played',
    when: 'when, datetime',
    start: 'start, UTC',
    timestamp: 'timestamp, created',
    time: 'time',
    /** Unlike `time`, never a duration. */
    clock: 'time of day',
    year: 'year',
    month: 'month',
    day: 'day',
    draw: 'draw, drawn, tie, tied',
    forfeit: 'forfeit, forfeited, walkover',
    handicap: 'handicap, hcp, hcap, hdcp, HC, HA, stones, head start',
    /** A handicap if it is given in words; in figures, a bet. */
    odds: 'odds',
    colour: 'colour, color',
    rated: 'rated, ranked',
    neutral: 'neutral',
    event: 'event, tournament, tourney, competition',
    link: 'link, URL',
    round: 'round, rd, rnd',
    number: '#, no, nr, num, number',
    id: 'id',
  },
  cells: {
    win: 'win, won, I won, I win, victory',
    loss: 'loss, lost, lose, I lost, I lose, defeat',
    /** Beside a side or a name, as in "White wins". */
    wins: 'wins, win, won',
    draw: 'draw, drawn, tie, tied, stalemate, jigo',
    /** Draws too, as a winner or as Chess.com words them. */
    nobody: 'none, nobody, agreed, repetition, insufficient, timevsinsufficient, 50move',
    unfinished:
      'n/a, na, TBA, TBD, unfinished, ongoing, pending, adjourned, postponed, aborted, canceled, cancelled, not played, no result, abandoned, unplayed',
    bye: 'bye, half-point bye, half point bye, full-point bye, full point bye, zero-point bye, zero point bye, not paired',
    forfeit: 'forfeit, forfeited, ff, w/o, w.o, walkover, default, defaulted, no-show, no show, noshow',
    doubles: "doubles, double, mixed doubles, men's doubles, women's doubles, 2v2, 2 v 2, 2vs2, 2 vs 2",
    and: 'and, with',
    versus: 'v, v., vs, vs.',
    yes: 'y, yes, true',
    no: 'n, no, false',
    /** No handicap. */
    even: 'even, none, scratch, level, nigiri, hirate',
    friendly: 'unrated, casual, friendly',
    forename: 'first name, firstname, given name, forename',
    surname: 'last name, lastname, family name, surname',
    /** Whole titles in a list of members. */
    member: 'member, members, member name, full name, handle, team',
    gamesPlayed:
      'games, games played, played, matches, matches played, GP, number of games, no. of games, rated games, total games',
    average: 'average, mean',
    total: 'total, totals, grand total',
    /** Between two dates. */
    until: 'to',
  },
};

/** A language lists only the words that none before it has. */
export interface Words {
  titles: Partial<typeof ENGLISH_WORDS.titles>;
  cells: Partial<typeof ENGLISH_WORDS.cells>;
}

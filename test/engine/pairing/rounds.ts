const RESULTS = {
  '1-0': { white: 1, black: 0, played: true },
  '0-1': { white: 0, black: 1, played: true },
  '=': { white: 0.5, black: 0.5, played: true },
  '+-': { white: 1, black: 0, played: false },
  '-+': { white: 0, black: 1, played: false },
  '--': { white: 0, black: 0, played: false },
};

/** Rounds as a wall chart has them, by starting number: '1 3 1-0, 4 2 =, 5 allocated'. A board may lack its result. */
export const rounds = (...texts) =>
  texts.map((text) => {
    const items = text.split(', ').map((item) => item.split(' '));
    return {
      boards: items
        .filter(([, black]) => Number(black))
        .map(([white, black, result]) => ({ white: white - 1, black: black - 1, result: RESULTS[result] })),
      byes: items.filter(([, kind]) => !Number(kind)).map(([player, kind]) => ({ player: player - 1, kind })),
    };
  });

export const shown = ({ boards, bye }) =>
  [
    ...boards.map(({ white, black }) => `${white + 1} ${black + 1}`),
    ...(bye === undefined ? [] : [`${bye + 1} bye`]),
  ].join(', ');

/** The defaults of Sevilla, the program that most Keizer clubs use. */
export const KEIZER_RULE = {
  top: 100,
  bottom: 40,
  shares: { allocated: 1 / 2, excused: 1 / 3, duty: 2 / 3, half: 1 / 2, full: 1 },
  adjourned: 1 / 3,
  rematchAfter: 10,
};

import type { Checkup, Fault } from '../../storage/checkup.js';
import { count, number } from '../../views/text.js';

export const describeFault = ({ server, ladder, error }: Fault): string =>
  `Server ${server}${ladder === undefined ? '' : `, ladder ${JSON.stringify(ladder)}`}: ${error.message}.`;

export const describeSize = ({ servers, ladders, games }: Checkup): string =>
  `${count(games, 'game')} on ${count(ladders, 'ladder')} in ${count(servers, 'server')}`;

export const megabytes = (bytes: number): string => `${number(Math.ceil(bytes / 1e5) / 10)} MB`;

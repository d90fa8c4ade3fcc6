import { type Command, Option } from 'commander';
import { DATE_ORDERS, GAME_ORDERS } from '../formats/file.js';

/** Adds the options that settle what a file leaves open. */
export const withFileOptions = (command: Command): Command =>
  command
    .addOption(new Option('--dates <order>', 'how to read dates such as 01/02/2026').choices(DATE_ORDERS))
    .addOption(new Option('--order <order>', 'which way the games of one day run').choices(GAME_ORDERS))
    .option('--columns <meanings>', 'what the columns hold: date,white,black,-,result or white=Host,black=C')
    .option(
      '--results <meanings>',
      'what results mean (2=1-0,1=draw,0=0-1), or day-first or month-first if they became dates',
    )
    .option('--sheet <name>', 'the sheet of a workbook to read, or "all"')
    .option('--played <date>', 'the day of games that have no date')
    .option('--encoding <label>', 'the code page of a file that is not Unicode, such as windows-1250')
    .option('--variant <name>', 'the variant to take from a PGN, or "any"')
    .option('--speeds <list>', 'the speeds to take from a site\'s PGN, such as blitz,rapid, or "any"')
    .option('--timezone <zone>', 'the time zone of the dates, such as Europe/Amsterdam')
    .option('--skip-bad-rows', 'leave out rows that cannot be read');

import type { Tellings } from '../../words/deck'

// Lines are short, because they are read against the clock. A word in braces is filled in by the narrator.

/** Moments that any match can have. */
export const COMMON = {
  joined: ['{name} is in town.', '{name} steps off the night train.', '{name} comes in out of the rain.'],
  departed: ['{name} has left town.', '{name} pays up and goes.', 'No more word from {name}.'],
  countdown: [
    'Chairs scrape back. The match is about to start.',
    'Hats on. The match is about to start.',
    'Somebody kills the lights. The match is about to start.',
  ],
  series: ['That is {wins} wins: the series goes to {names}.'],
  overturned: ['The walkover is void: the missing were alive, and had gone on without this side.'],
  doubted: ['The books do not add up: {name} claims {claim}. It is not believed.'],
  resumed: [
    'The missing player turns up, alive. The match is back on.',
    'Hold the front page: somebody is not dead. The match is back on.',
  ],
  oneWay: ['You hear {name}, but nothing that you send gets there. {name} can hurt nobody until it does.'],
} satisfies Record<string, Tellings>

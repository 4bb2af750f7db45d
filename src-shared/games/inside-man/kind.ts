import { z } from 'zod'
import { accept, refuse } from '../../base/result'
import { matchKind } from '../../lan/kind/match-kind'
import { MOST_SEATS, PACES } from '../../lan/terms'
import { oneOf, struct } from '../../lan/wire/bytes'
import { ABOUT } from './about'
import { INSIDE_MAN_COMMANDS } from './commands'
import { jsonOf } from './json'
import { readLine } from './line'
import { InsideManMatch } from './match/inside-man-match'
import { book, sheet } from './sheet'
import { FAST, TIMES } from './numbers'
import { RECORDS } from './record'
import { STORY } from './story/story'
import type { InsideManTypes } from './view'

const { leastSeats } = ABOUT

export const INSIDE_MAN = matchKind<InsideManTypes>({
  ...ABOUT,
  code: 3,
  words: ['inside', 'inside-man', 'party'],
  terms: {
    usual: { pace: 'normal' },
    schema: { pace: z.enum(PACES) },
    words: { normal: { pace: 'normal' }, fast: { pace: 'fast' } },
    text: ({ pace }) => `${pace} pace`,
    countdownMs: ({ pace }) => TIMES.countdown / (pace === 'fast' ? FAST : 1),
  },
  practice: {
    schema: { seats: z.int().min(leastSeats).max(MOST_SEATS).optional() },
    seats: ({ seats = leastSeats }: { seats?: number }) => seats,
    like: (seats) => ({ seats }),
    numbered: (seats) =>
      seats >= leastSeats && seats <= MOST_SEATS
        ? accept({ seats })
        : refuse('bad-line', `Inside man has ${leastSeats} to ${MOST_SEATS} seats.`),
  },
  actions: [
    z.object({ do: z.literal('tell'), choice: z.int().min(0).max(2) }),
    z.object({ do: z.literal('vote'), room: z.int() }),
    z.object({ do: z.literal('accuse'), id: z.string().max(64) }),
  ],
  codecs: {
    terms: struct({ pace: oneOf(PACES) }),
    progress: sheet,
    entry: book,
  },
  begin: (setup) => new InsideManMatch(setup),
  blank: { view: { party: null, me: null }, player: {} },
  story: STORY,
  commands: INSIDE_MAN_COMMANDS,
  readLine,
  json: { match: jsonOf },
  records: RECORDS,
})

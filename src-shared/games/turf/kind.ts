import { z } from 'zod'
import { accept, refuse } from '../../base/result'
import { clockText } from '../../base/text'
import { replayLines } from '../../chase/records/timeline'
import { heldText } from '../../chase/story/facts'
import { CHASE_ACTIONS } from '../../chase/terms'
import { chaseJson, ONLOOKER } from '../../chase/view'
import { matchKind } from '../../lan/kind/match-kind'
import { ABOUT } from './about'
import { talliesOf } from './awards'
import { TURF_COMMANDS } from './commands'
import { turfJson } from './json'
import { evenSides } from './match/sides'
import { TurfMatch } from './match/turf-match'
import { CODECS, type TurfTypes } from './match/wire'
import { TURF } from './numbers'
import { deathsOf, headline, readRecord, secondsSchema, setupOf } from './record'
import { bulletin, fateText, promptText, situationText } from './story/facts'
import { turfInstructions } from './story/instructions'
import { narrator } from './story/story'
import { REMARKS } from './terms'
import { readLine } from './typed-line'

export const TURF_WAR = matchKind<TurfTypes>({
  ...ABOUT,
  code: 2,
  words: ['turf', 'war'],
  terms: {
    usual: { seconds: TURF.seconds.usual },
    schema: { seconds: secondsSchema },
    text: ({ seconds }) => clockText(1000 * seconds),
  },
  lineUp: evenSides,
  practice: {
    schema: { aSide: z.int().min(1).max(TURF.mostASide) },
    seats: ({ aSide = 2 }: { aSide?: number }) => 2 * aSide,
    like: (seats) => ({ aSide: seats / 2 }),
    numbered: (aSide) =>
      aSide >= 1 && aSide <= TURF.mostASide
        ? accept({ aSide })
        : refuse(
            'bad-line',
            `A number is for the size of a side, from 1 to ${TURF.mostASide}: "practice turf 3".`,
          ),
  },
  actions: [
    ...CHASE_ACTIONS,
    z.object({ do: z.literal('collect') }),
    z.object({ do: z.literal('point'), room: z.number() }),
    z.object({ do: z.literal('say'), remark: z.enum(REMARKS) }),
  ],
  codecs: CODECS,
  begin: (setup) => new TurfMatch(setup),
  blank: { view: { me: null, turf: null }, player: ONLOOKER },
  story: {
    instructions: turfInstructions,
    narrator,
    situation: situationText,
    fate: fateText,
    leaving: 'It counts as a loss, and you cannot come back. A side with no people left loses too.',
    bulletin,
    prompt: promptText,
    held: heldText,
  },
  commands: TURF_COMMANDS,
  readLine,
  json: { match: turfJson, player: chaseJson.player },
  records: {
    read: readRecord,
    headline,
    lines: (record) => replayLines(record, deathsOf(record), talliesOf(setupOf(record).sides, record.events)),
  },
})

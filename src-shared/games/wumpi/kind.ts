import { z } from 'zod'
import { accept } from '../../base/result'
import { MARKS, readMark } from '../../cave/marks'
import { replayLines } from '../../chase/records/timeline'
import { heldText } from '../../chase/story/facts'
import { CHASE_ACTIONS } from '../../chase/terms'
import { readChaseLine } from '../../chase/typed-line'
import { chaseJson, ONLOOKER } from '../../chase/view'
import { matchKind } from '../../lan/kind/match-kind'
import { PACES } from '../../lan/terms'
import { commandForWord } from '../../words/commands'
import { markText } from '../../words/facts'
import { ABOUT } from './about'
import { WUMPI_COMMANDS } from './commands'
import { DISTRICT } from './district'
import { CODECS, type WumpiTypes } from './match/wire'
import { WumpiMatch } from './match/wumpi-match'
import { timesAt } from './numbers'
import { deathsOf, headline, readRecord, talliesOf } from './record'
import { bulletin, districtLines, fateText, promptText, situationText } from './story/facts'
import { wumpiInstructions } from './story/instructions'
import { narrator } from './story/narrator'
import { NO_NOTES } from './view'

export const WUMPI = matchKind<WumpiTypes>({
  ...ABOUT,
  code: 1,
  words: ['last', 'one', 'standing', 'classic'],
  terms: {
    usual: { pace: 'normal' },
    schema: { pace: z.enum(PACES) },
    words: { normal: { pace: 'normal' }, fast: { pace: 'fast' } },
    text: ({ pace }) => `${pace} pace`,
    countdownMs: ({ pace }) => timesAt(pace).countdown,
  },
  actions: [
    ...CHASE_ACTIONS,
    z.object({ do: z.literal('mark'), room: z.int(), mark: z.enum(MARKS).nullable().optional() }),
  ],
  codecs: CODECS,
  begin: (setup) => new WumpiMatch(setup),
  blank: {
    view: { me: null, dawnMs: null, ledger: null, notes: NO_NOTES },
    player: { ...ONLOOKER, killers: [], share: 0, diedAt: null, energyHistory: null },
  },
  story: {
    instructions: wumpiInstructions,
    narrator,
    situation: situationText,
    fate: fateText,
    leaving: 'Leaving a match counts as dying. It is still going on behind you.',
    bulletin,
    prompt: promptText,
    held: heldText,
  },
  commands: WUMPI_COMMANDS,
  readLine(words, match) {
    const name = commandForWord(words[0]!, WUMPI_COMMANDS)
    if (name === 'map') return accept({ lines: districtLines(match?.notes ?? NO_NOTES) })
    if (name !== 'mark') return readChaseLine(words, match)
    const read = readMark(words.slice(1), DISTRICT)
    return read.ok ? accept({ action: { do: 'mark', ...read.value }, lines: [markText(read.value)] }) : read
  },
  json: {
    match: ({ me, dawnMs, ledger }) => ({
      dawn: dawnMs === 0,
      me: me && { ...chaseJson.me(me), energy: me.energy, ...(me.killedBy && { killedBy: me.killedBy }) },
      ledger,
    }),
    player: (player) => ({ ...chaseJson.player(player), killers: player.killers, share: player.share }),
  },
  records: {
    read: readRecord,
    headline,
    lines: (record) => replayLines(record, deathsOf(record), talliesOf(record)),
  },
})

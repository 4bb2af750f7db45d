import { accept, refuse, type Result } from '../../base/result'
import { listOf } from '../../base/text'
import { DISTRICTS } from '../../cave/district'
import { readChaseLine } from '../../chase/typed-line'
import type { TypedPlay } from '../../lan/kind/match-kind'
import { commandForWord } from '../../words/commands'
import { mapLines } from '../../words/facts'
import { TURF_COMMANDS } from './commands'
import { TURF } from './numbers'
import { REMARKS } from './terms'
import type { TurfView } from './view'

const badLine = (message: string) => refuse('bad-line', message)

export function readLine(words: readonly string[], match: TurfView | null): Result<TypedPlay> | null {
  const [first, word = '', ...more] = words
  const number = /^\d{1,9}$/.test(word) && more.length === 0 ? Number(word) : 0
  switch (commandForWord(first!, TURF_COMMANDS)) {
    case 'map':
      return accept({ lines: mapLines(DISTRICTS[match?.turf?.district ?? 'dodecahedron'].cave) })
    case 'collect':
      return word ? badLine('"collect" takes nothing after it.') : accept({ action: { do: 'collect' } })
    case 'point':
      return number
        ? accept({ action: { do: 'point', room: number } })
        : badLine('Say where, as in "point 5".')
    case 'say': {
      const remark = REMARKS.find((known) => known === word.replace(/!+$/, '') && more.length === 0)
      return remark
        ? accept({ action: { do: 'say', remark } })
        : badLine(`You can say ${listOf(REMARKS, 'or')}.`)
    }
    case 'turf-length': {
      const { least, most } = TURF.seconds
      if (number >= least && number <= most) return accept({ action: { do: 'terms', seconds: number } })
      return badLine(`Give the seconds, from ${least} to ${most}, as in "length 120".`)
    }
    default:
      return readChaseLine(words, match)
  }
}

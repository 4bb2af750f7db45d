import type { Played } from '@shared/arena/scores'
import { quoted } from '@shared/base/text'
import { createReadStream } from 'node:fs'
import { shownName } from '../../storage/player-files'
import { causeOf } from '../../storage/system-errors'
import { LineSplitter, type Line } from '../lines'
import { exitWith } from '../../print/wrong-call'
import type { Row } from './contest'
import { asText, COLUMNS } from './csv'

const LONGEST_ROW = 16 * 1024

export function cannotResume(path: string, cause: string): never {
  exitWith(`Cannot resume from ${shownName(path)}: ${cause}.`, 2)
}

/** A last line with no end was cut short, so it is left out and its case is played again. */
async function* wholeLines(path: string): AsyncGenerator<Line> {
  const splitter = new LineSplitter(LONGEST_ROW)
  try {
    for await (const chunk of createReadStream(path)) yield* splitter.push(chunk as Buffer)
  } catch (error) {
    cannotResume(path, causeOf(error))
  }
  if (splitter.end()[0] === null) yield null
}

function cellsOf(line: string, separator: string): string[] {
  const cell = new RegExp(`(?:"((?:[^"]|"")*)"|([^${separator}]*))${separator}`, 'gy')
  return [...(line + separator).matchAll(cell)].map(([, text, bare]) => text?.replaceAll('""', '"') ?? bare!)
}

/** The rows of a run's CSV, which a spreadsheet may have saved again. `seed` is empty where the file has none. */
export async function* earlierRows(
  path: string,
  names: readonly string[],
  cases: number,
): AsyncGenerator<Row & { seed: string }> {
  const written = names.map(asText)
  let separator = ''
  let lineNumber = 0
  const fail = (cause: string) => cannotResume(path, `line ${lineNumber} ${cause}`)
  for await (const raw of wholeLines(path)) {
    lineNumber++
    const line = raw?.replace(/^\uFEFF|\r$/g, '') ?? fail('is too long')
    if (/^[\s,;]*$/.test(line)) continue
    if (!separator) {
      separator = /[;\t]/.exec(line)?.[0] ?? ','
      const header = cellsOf(line, separator).join().toLowerCase()
      if (header !== COLUMNS.join() && header !== COLUMNS.slice(0, -1).join())
        fail('is not the arena’s header')
      continue
    }
    const [name = '', count, code = '', , ending = '', turns, time, detail, seed = ''] = cellsOf(
      line,
      separator,
    )
    const number = Number(count)
    const played: Played = {
      code,
      ending: ending as Played['ending'],
      turns: Number(turns),
      milliseconds: Number(time?.replace(',', '.')),
      detail: detail || undefined,
    }
    const isRow = Number.isInteger(number) && number > 0 && played.turns >= 0 && played.milliseconds >= 0
    if (!isRow || !/^[\w-]+$/.test(code) || !/^[a-z-]+$/.test(ending)) fail('is not one of the arena’s rows')
    const bot = Math.max(written.indexOf(name), names.indexOf(name))
    if (bot < 0) fail(`is of the bot ${quoted(name)}, which no --bot names`)
    if (number > cases) fail(`is of case ${number}. Give --cases as before`)
    yield { bot, number, played, seed: seed.replace(/^'(?=\s*[=+\-@])/, '') }
  }
}

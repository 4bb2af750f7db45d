import { fstatSync, openSync, writeFileSync, writeSync } from 'node:fs'
import { shownName } from '../../storage/player-files'
import { causeOf } from '../../storage/system-errors'
import { exitWith } from '../../print/wrong-call'
import type { Row } from './contest'

export const COLUMNS = [
  'bot',
  'case',
  'code',
  'won',
  'ending',
  'turns',
  'milliseconds',
  'detail',
  'seed',
] as const
/** The mark makes a spreadsheet read the file as UTF-8. */
const HEADER = `\uFEFF${COLUMNS.join()}\r\n`
const FEWEST_SORTED = 1000

/** A spreadsheet would run a cell that starts like a formula. */
export const asText = (text: string): string => text.replace(/^\s*[=+\-@]/, "'$&")
const textCell = (text = '') => `"${asText(text).replaceAll('"', '""')}"`

export function writing<T>(path: string, write: () => T): T {
  try {
    return write()
  } catch (error) {
    exitWith(`Cannot write ${shownName(path)}: ${causeOf(error)}.`, 1)
  }
}

/** Each row is written as it comes. From time to time, and at the end, the latest are put in order of case and bot. */
export class CsvFile {
  private readonly file
  private readonly canSort
  private unsorted: { row: Row; line: string }[] = []
  private sortedBytes = Buffer.byteLength(HEADER)
  private sortAt = FEWEST_SORTED

  constructor(
    private readonly path: string,
    private readonly names: readonly string[],
    private readonly seed: string | undefined,
  ) {
    this.file = writing(path, () => openSync(path, 'w'))
    const stats = fstatSync(this.file)
    this.canSort = stats.isFile() && stats.ino !== fstatSync(process.stdout.fd).ino
    writing(path, () => writeFileSync(this.file, HEADER))
  }

  /** Every bot has played the first `whole` cases. */
  add(row: Row, whole: number): void {
    const { code, ending, turns, milliseconds, detail } = row.played
    const figures = [row.number, code, Number(ending === 'won'), ending, turns, milliseconds.toFixed(2)]
    const line = `${[textCell(this.names[row.bot]), ...figures, textCell(detail), textCell(this.seed)].join()}\r\n`
    writing(this.path, () => writeFileSync(this.file, line))
    if (this.canSort && this.unsorted.push({ row, line }) >= this.sortAt) this.sort(whole)
  }

  /** The same bytes in another order, in one write. */
  sort(whole: number): void {
    if (!this.canSort) return
    const rows = this.unsorted.sort(({ row: a }, { row: b }) => a.number - b.number || a.bot - b.bot)
    writing(this.path, () => writeSync(this.file, rows.map(({ line }) => line).join(''), this.sortedBytes))
    for (const { row, line } of rows) if (row.number <= whole) this.sortedBytes += Buffer.byteLength(line)
    this.unsorted = rows.filter(({ row }) => row.number > whole)
    this.sortAt = Math.max(FEWEST_SORTED, 2 * this.unsorted.length)
  }
}

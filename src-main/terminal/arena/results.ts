import { Scores, type Played, type Standings } from '@shared/arena/scores'
import type { Row } from './contest'
import type { CsvFile } from './csv'

/** Takes rows in any order, and scores the cases in theirs. It holds only those that some bot has yet to play. */
export class Results {
  count = 0
  private readonly scores
  private readonly open = new Map<number, (Played | undefined)[]>()
  private scored = 0

  constructor(
    private readonly names: readonly string[],
    private readonly csv: CsvFile | null,
  ) {
    this.scores = new Scores(names)
  }

  has(bot: number, number: number): boolean {
    return number <= this.scored || this.open.get(number)?.[bot] !== undefined
  }

  add(row: Row): void {
    const { open, names } = this
    if (!open.has(row.number))
      open.set(
        row.number,
        names.map(() => undefined),
      )
    open.get(row.number)![row.bot] = row.played
    this.count++
    for (let next; (next = open.get(this.scored + 1))?.every(Boolean); open.delete(this.scored))
      this.scores.add(++this.scored, next!)
    this.csv?.add(row, this.scored)
  }

  /** With the cases that only some bots have played. */
  finish(): Standings {
    for (const [number, played] of [...this.open].sort(([a], [b]) => a - b)) this.scores.add(number, played)
    this.csv?.sort(this.scored)
    return this.scores.standings()
  }
}

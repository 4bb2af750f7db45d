import { LIMITS } from '../wire/limits'

interface Pledge {
  number: number
  table: string
  host: string
}

/**
 * Each pledge is a promise to play one match that one host starts at one table. A start record that quotes it
 * uses it up, so no stranger can draw a peer into a match, and no replay can make it sign a second ending.
 */
export class Pledges {
  private open: Pledge[] = []
  private issued = 0

  get numbers(): number[] {
    return this.open.map((pledge) => pledge.number)
  }

  /** The pledge on offer at this table, made if there is none. */
  offer(table: string, host: string): number {
    const last = this.open.at(-1)
    if (last?.table === table && last.host === host && last.number === this.issued) return last.number
    this.issued = (this.issued + 1) & 0xffff
    this.open = [...this.open, { number: this.issued, table, host }].slice(-LIMITS.pledges)
    return this.issued
  }

  isOpen(number: number, table: string, host: string): boolean {
    return this.open.some(
      (pledge) => pledge.number === number && pledge.table === table && pledge.host === host,
    )
  }

  use(number: number): void {
    this.open = this.open.filter((pledge) => pledge.number !== number)
  }
}

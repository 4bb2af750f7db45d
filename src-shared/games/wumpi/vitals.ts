import type { Birth } from './deal'
import { MOST_ENERGY, RULES, type Times } from './numbers'

/** born + rested + won − spent − lost = energy */
export interface Ledger {
  born: number
  rested: number
  won: number
  spent: number
  lost: number
}

/** An individual's energy, and the steady gains and losses that time brings. Times are on the match's clock. */
export class Vitals {
  readonly ledger: Ledger
  private boredomAt: number
  private idleAt = Infinity
  private restAt = Infinity
  private dawnLosses = 0

  constructor(
    birth: Birth,
    private readonly times: Times,
    private readonly bornAt: number,
  ) {
    this.ledger = { born: birth.energy, rested: 0, won: 0, spent: 0, lost: 0 }
    this.boredomAt = birth.species === 'human' ? bornAt + times.boredomEvery : Infinity
    this.stir(bornAt)
  }

  get energy(): number {
    return energyIn(this.ledger)
  }

  /** Any action but rest: it ends resting, and puts off idleness. */
  stir(clock: number): void {
    this.restAt = Infinity
    this.idleAt = clock + this.times.idleAfter + this.times.idleEvery
  }

  rest(clock: number): void {
    this.idleAt = Infinity
    if (this.restAt === Infinity) this.restAt = clock + this.times.restEvery
  }

  spend(amount: number): void {
    this.ledger.spent += Math.min(amount, this.energy)
  }

  win(share: number): void {
    this.ledger.won += Math.min(share, MOST_ENERGY - this.energy)
  }

  loseAll(): void {
    this.ledger.lost += this.energy
  }

  nextChange(dawnAt: number): number {
    const dawnLossAt = Math.max(dawnAt, this.bornAt) + (this.dawnLosses + 1) * this.times.dawnEvery
    return Math.min(this.boredomAt, this.idleAt, this.restAt, dawnLossAt)
  }

  /** Applies all that is due, in order, and stops at 0. */
  advance(clock: number, dawnAt: number): void {
    for (let at = this.nextChange(dawnAt); at <= clock && this.energy > 0; at = this.nextChange(dawnAt)) {
      if (at === this.restAt) {
        this.restAt += this.times.restEvery
        if (at < dawnAt && this.energy < this.ledger.born + RULES.wumpus.restAbove) this.ledger.rested++
        continue
      }
      if (at === this.boredomAt) this.boredomAt += this.times.boredomEvery
      else if (at === this.idleAt) this.idleAt += this.times.idleEvery
      else this.dawnLosses++
      this.spend(1)
    }
  }
}

export const energyIn = ({ born, rested, won, spent, lost }: Ledger): number =>
  born + rested + won - spent - lost

import type { Room } from '../../cave/cave'
import type { Dice } from '../../base/random'
import { accept, refuse, type Refusal, type Result } from '../../base/result'
import { refuseExit, refusePath, refuseRoom } from '../../words/refusals'
import { flyShot, preyIn, type Shot } from './attack'
import type { Birth, Hazards } from './deal'
import { DISTRICT, ROOMS } from './district'
import { RULES, shotPrice, type Times } from './numbers'
import { smellsAnyone, type Rival } from './senses'
import type { ChaseAction, DeathCause } from '../../chase/terms'
import type { Species } from '../../lan/terms'
import { Vitals } from './vitals'

/** What an action did. `rides` is where each wombat set the human down. */
export type Deed =
  | { type: 'moved'; from: Room; room: Room; rides: Room[]; prey: Rival[] }
  | ({ type: 'fired' } & Shot)
  | { type: 'rested' }

/** One player in a match, under the rules alone. Times are on the match's clock. */
export class Individual {
  readonly species: Species
  readonly vitals: Vitals
  room: Room
  moves = 0
  resting = false
  held: ChaseAction | null = null
  waitUntil: number
  fullWait = 0
  /** Set by the deaths that need nobody else: a pit, its own shot, or running out of energy. */
  fate: DeathCause | null = null
  private gettingUp = false

  constructor(
    birth: Birth,
    readonly hazards: Hazards,
    private readonly times: Times,
    private readonly dice: Dice,
    bornAt = 0,
  ) {
    this.species = birth.species
    this.room = birth.room
    this.vitals = new Vitals(birth, times, bornAt)
    this.waitUntil = bornAt
  }

  /** Holds an action for `act`, in place of any other, unless no amount of waiting could allow it. */
  ask(action: ChaseAction): Refusal | null {
    const refusal = this.refuseOutright(action)
    if (!refusal) this.held = action
    return refusal
  }

  dropHeld(): void {
    this.held = null
  }

  advance(clock: number, dawnAt: number): void {
    this.vitals.advance(clock, dawnAt)
    this.checkEnergy()
  }

  nextChange(dawnAt: number): number {
    return Math.min(this.vitals.nextChange(dawnAt), this.held ? this.waitUntil : Infinity)
  }

  /** Takes the held action if its time has come. */
  act(clock: number, rivals: readonly Rival[]): Result<Deed> | null {
    const action = this.held
    if (!action || clock < this.waitUntil || this.fate) return null
    if (action.do === 'move' && this.resting && !this.gettingUp) {
      this.gettingUp = true
      this.vitals.stir(clock)
      this.wait(clock, this.times.gettingUp)
      return null
    }
    this.held = null
    this.gettingUp = false
    if (action.do === 'shoot') return this.shoot(clock, action.path, rivals)
    return accept(action.do === 'move' ? this.move(clock, action.room, rivals) : this.rest(clock))
  }

  private refuseOutright(action: ChaseAction): Refusal | null {
    const human = this.species === 'human'
    switch (action.do) {
      case 'move':
        return refuseRoom(DISTRICT, action.room) ?? refuseExit(DISTRICT, this.room, action.room)
      case 'shoot':
        if (!human) return refuse('cannot-shoot', 'A wumpus carries no gun. It attacks by entering a room.')
        return refusePath(DISTRICT, action.path, RULES.human.longestShot)
      case 'rest':
        return human ? refuse('cannot-rest', 'Only a wumpus can rest. A human gains energy by a kill.') : null
    }
  }

  private move(clock: number, room: Room, rivals: readonly Rival[]): Deed {
    const from = this.room
    const human = this.species === 'human'
    this.resting = false
    this.room = room
    this.moves++
    this.pay(clock, RULES[this.species].moveCost, human ? this.times.humanMove : this.times.wumpusAction)

    const rides: Room[] = []
    while (!this.fate && this.hazards.wombats.includes(this.room)) {
      this.room = this.dice.pick(ROOMS.filter((other) => other !== this.room))
      rides.push(this.room)
    }
    if (this.hazards.pits.includes(this.room)) this.fate ??= 'pit'
    const prey = human || this.fate ? [] : preyIn(room, this.vitals.energy, rivals)
    return { type: 'moved', from, room, rides, prey }
  }

  private shoot(clock: number, path: readonly Room[], rivals: readonly Rival[]): Result<Deed> {
    if (!smellsAnyone(this.room, rivals)) {
      return refuse('no-scent', 'You may shoot only while you smell someone here or next door.')
    }
    const price = shotPrice(path.length)
    const { energy } = this.vitals
    if (price >= energy) {
      return refuse(
        'too-weak',
        `That shot costs ${price}, and with ${energy} energy you would not survive it.`,
      )
    }
    this.pay(clock, price, this.times.shot)
    const shot = flyShot(this.room, path, rivals, this.dice)
    if (shot.struck === 'self') this.fate = 'self'
    return accept({ type: 'fired', ...shot })
  }

  private rest(clock: number): Deed {
    this.resting = true
    this.vitals.rest(clock)
    this.wait(clock, this.times.wumpusAction)
    return { type: 'rested' }
  }

  private pay(clock: number, price: number, wait: number): void {
    this.vitals.spend(price)
    this.vitals.stir(clock)
    this.wait(clock, wait)
    this.checkEnergy()
  }

  private wait(clock: number, time: number): void {
    this.waitUntil = clock + time
    this.fullWait = time
  }

  private checkEnergy(): void {
    if (this.vitals.energy === 0) this.fate ??= this.species === 'human' ? 'boredom' : 'hunger'
  }
}

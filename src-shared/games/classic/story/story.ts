import type { Room } from '../../../cave/cave'
import { Dice } from '../../../base/random'
import { ROUNDS, type CaseEvent, type Outcome } from '../terms'
import type { Hazard } from '../../../cave/terms'
import type { Step } from '../view'
import { listOf } from '../../../base/text'
import { Deck, type Blanks, type Tellings } from '../../../words/deck'
import { castOf, type Cast } from '../../../words/story-cast'
import type { StoryLine } from '../../../words/story-line'
import { SURNAMES } from '../../../words/cast'
import * as endings from './tellings/endings'
import * as gunplay from './tellings/gunplay'
import { ARRIVAL, GRUDGE, POLICE } from './tellings/openings'
import * as sounds from './tellings/sounds'
import * as streets from './tellings/streets'
import { WAREHOUSES } from './tellings/warehouses'

type Telling = Omit<StoryLine, 'turn'>

const NOISES = {
  pit: { once: sounds.CREAK, again: sounds.CREAK_AGAIN, twice: sounds.TWO_CREAKS, at: 'lastCreak' },
  bats: { once: sounds.TYRES, again: sounds.TYRES_AGAIN, twice: sounds.TWO_TYRES, at: 'lastTyres' },
}
/** After this many quiet rooms in a row, the quiet is worth a remark. */
const LONG_QUIET = 3

const countOf = (hazard: Hazard, warnings: readonly Hazard[] = []) =>
  warnings.filter((warning) => warning === hazard).length

/**
 * Tells a case step by step, from what the hunter saw. Its dice are its own, so a replay reads the same.
 * A turn that brings no news may go untold.
 */
export class Storyteller {
  private readonly deck: Deck
  private readonly dice: Dice
  private readonly cast: Cast
  private readonly warehouses: typeof WAREHOUSES
  /** The names that any telling may use: the cast, and the places where things have happened. */
  private readonly names: Record<string, string>
  private readonly visits = new Map<Room, number>()
  private readonly heardIn = new Map<Room, readonly Hazard[]>()
  private turn = 0
  private room: Room = 0
  private rounds = ROUNDS
  private quietRooms = 0
  private stepsBack = 0
  private heardVoices = false
  private toldWeather = false

  constructor(code: string) {
    this.deck = new Deck(`story:${code}`)
    this.dice = Dice.from(`district:${code}`)
    this.cast = castOf(code)
    const { firstName, surname, victim, informant } = this.cast
    const owners = this.dice.shuffled(SURNAMES.filter((name) => name !== surname))
    this.warehouses = this.dice.shuffled(WAREHOUSES).map((warehouse, index) => ({
      ...warehouse,
      name: warehouse.name.replace('{owner}', owners[index % owners.length]!),
    }))
    this.names = {
      victim: surname,
      fullName: `${firstName} ${surname}`,
      wrong: victim.wrong,
      plea: victim.plea,
      informant: informant.name,
    }
  }

  tell(step: Step): StoryLine[] {
    const ending = step.events.find((event) => event.type === 'ended')
    const tellings = [...this.deeds(step), ...(ending ? this.ending(ending.outcome) : this.sounds(step))]
    if (step.action?.do !== 'shoot') this.visits.set(step.room, (this.visits.get(step.room) ?? 0) + 1)
    const turn = this.turn++
    return tellings.filter(({ text }) => text).map((telling) => ({ turn, ...telling }))
  }

  private deeds(step: Step): Telling[] {
    if (step.action) {
      const sentences = step.events.flatMap((event, index) => this.sentences(event, index, step))
      return [{ tone: 'action', text: sentences.join(' ') }]
    }
    const { weather, keepsake, informant } = this.cast
    this.enter(step.room)
    this.names.firstPlace = this.here.name
    return [
      { tone: 'opening', text: `${weather.opening} ${keepsake.lost}` },
      { tone: 'opening', text: `${this.draw(GRUDGE)} ${informant.tip} ${this.draw(POLICE)}` },
      { tone: 'action', text: this.draw(ARRIVAL) },
    ]
  }

  private sentences(event: CaseEvent, index: number, step: Step): string[] {
    const before = step.events.slice(0, index)
    const after = step.events.slice(index + 1)
    const isRide = ({ type }: CaseEvent) => type === 'carried'
    switch (event.type) {
      case 'walked':
        return this.walk(event.room, after.length > 0, step.warnings.length > 0)
      case 'carried': {
        const first = this.names.lastRide ? streets.SNATCHED_AGAIN : streets.SNATCHED
        const snatch = this.draw(before.some(isRide) ? streets.SNATCHED_ONWARD : first)
        if (after.some(isRide)) return [snatch]
        this.names.lastRide = this.here.name
        this.enter(step.room)
        return [snatch, this.draw(this.visits.has(step.room) ? streets.DUMPED_KNOWN : streets.DUMPED)]
      }
      case 'bumped': {
        const caught = after[0]?.type === 'ended' && after[0].outcome === 'wumped'
        return [this.draw(streets.BUMPED), ...(caught ? [] : [this.draw(streets.BUMPED_AND_SPARED)])]
      }
      case 'fired':
        this.rounds--
        return this.shot(step.action?.do === 'shoot' ? step.action.path : [], event.flight)
      case 'missed':
        return [this.draw(gunplay.MISSED)]
      case 'stirred':
        return [this.draw(gunplay.STIRRED)]
      case 'stayed':
        return [this.draw(gunplay.STAYED)]
      case 'ended':
        return []
    }
  }

  private walk(room: Room, eventful: boolean, warned: boolean): string[] {
    if (room === this.room) return [this.draw(streets.LOOPED)]
    this.enter(room)
    const visits = this.visits.get(room) ?? 0
    if (visits === 0) {
      this.stepsBack = 0
      const looksRound = !eventful && !warned && this.dice.between(0, 2) > 0
      return [this.draw(streets.WALKED), ...(looksRound ? [this.here.detail] : [])]
    }
    // Of a way back, only the first step is told, and the visit that makes a habit of it.
    if (visits === 3) return [this.draw(streets.HAUNTED)]
    return this.stepsBack++ === 0 || eventful ? [this.draw(streets.RETURNED)] : []
  }

  private shot(path: readonly Room[], flight: readonly Room[] | undefined): string[] {
    if (!flight) return [this.draw(gunplay.FIRED_BLIND, { path: listOf(path) })]
    const fired = this.draw(flight.length > 1 ? gunplay.RICOCHETED : gunplay.FIRED, {
      flight: listOf(flight),
    })
    return flight.every((room, leg) => room === path[leg]) ? [fired] : [fired, this.draw(gunplay.STRAYED)]
  }

  /** The voices are always news. A floor or a van is news once in each room. */
  private sounds({ action, warnings, room }: Step): Telling[] {
    const before = this.heardIn.get(room)
    this.heardIn.set(room, warnings)
    const heard: string[] = []
    if (warnings.includes('wumpus')) {
      heard.push(this.draw(this.heardVoices ? sounds.VOICES_AGAIN : sounds.VOICES))
      this.heardVoices = true
    }
    for (const hazard of ['pit', 'bats'] as const) {
      const count = countOf(hazard, warnings)
      if (count > 0 && count !== countOf(hazard, before)) heard.push(this.noise(hazard, count))
    }
    const tellings = heard.map((text): Telling => ({ tone: 'warning', text }))

    if (warnings.length > 0) this.quietRooms = 0
    else if (!before && ++this.quietRooms % LONG_QUIET === 0)
      tellings.push({ tone: 'aside', text: this.lull() })
    if (action?.do === 'shoot' && this.rounds === 1)
      tellings.push({ tone: 'aside', text: this.draw(gunplay.LAST_ROUND) })
    return tellings
  }

  private noise(hazard: keyof typeof NOISES, count: number): string {
    const { once, again, twice, at } = NOISES[hazard]
    const recalls = this.names[at] && this.names[at] !== this.here.name && this.dice.between(0, 1) === 0
    const text = this.draw(count > 1 ? twice : recalls ? again : once)
    this.names[at] = this.here.name
    return text
  }

  private lull(): string {
    if (this.toldWeather) return this.draw(streets.QUIET)
    this.toldWeather = true
    return this.cast.weather.later
  }

  private ending(outcome: Outcome): Telling[] {
    if (outcome !== 'won')
      return endings.LOSSES[outcome].map((part) => ({ tone: 'danger', text: this.draw(part) }))
    const { victim, keepsake, informant } = this.cast
    const afterRides = this.names.lastRide ? endings.WON_AFTER_RIDES : [informant.paid]
    return [
      `${this.draw(endings.WON)} ${this.draw([victim.saved])}`,
      `${this.draw(endings.COLOUR_BACK)} ${keepsake.found}`,
      this.draw(this.rounds === 0 ? endings.WON_ON_LAST_ROUND : afterRides),
    ].map((text) => ({ tone: 'victory', text }))
  }

  private get here() {
    return this.warehouses[this.room - 1]!
  }

  private enter(room: Room): void {
    if (this.room) this.names.lastPlace = this.here.name
    this.room = room
  }

  private draw(tellings: Tellings, blanks: Blanks = {}): string {
    const { name: place, cover } = this.here
    return this.deck.draw(tellings, { ...this.names, room: this.room, place, cover, ...blanks })
  }
}

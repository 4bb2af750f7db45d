import type { Room } from '../cave/cave'
import { Dice } from '../random'
import { ROUNDS, type CaseEvent, type Hazard, type Outcome } from '../solo/terms'
import type { Step } from '../solo/view'
import { listOf } from '../text'
import type { StoryLine } from './story-line'
import { ENDINGS, WON_AFTER_RIDES, WON_ON_LAST_ROUND } from './tellings/endings'
import * as gunplay from './tellings/gunplay'
import { ARRIVAL, CITY, FAREWELL, TIP } from './tellings/openings'
import * as streets from './tellings/streets'

type Tellings = readonly string[]
type Telling = Omit<StoryLine, 'turn'>

export const farewell = (seedText: string): string => Dice.from(`farewell:${seedText}`).pick(FAREWELL)

/** Tells a case step by step, from what the hunter saw. Its dice are its own, so a replay reads the same. */
export class Storyteller {
  private readonly dice: Dice
  /** The tellings not yet used, so that none comes twice before all have come once. */
  private readonly decks = new Map<Tellings, string[]>()
  private readonly visits = new Map<Room, number>()
  private turn = 0
  private room: Room = 0
  private rides = 0
  private rounds = ROUNDS
  private heardVoices = false

  constructor(code: string) {
    this.dice = Dice.from(`story:${code}`)
  }

  tell(step: Step): StoryLine[] {
    const ending = step.events.find((event) => event.type === 'ended')
    const tellings = [
      ...this.deeds(step),
      ...(ending ? this.ending(ending.outcome, step.room) : this.sounds(step)),
    ]
    if (step.action?.do !== 'shoot') this.visits.set(step.room, (this.visits.get(step.room) ?? 0) + 1)
    this.room = step.room
    const turn = this.turn++
    return tellings.map((telling) => ({ turn, ...telling }))
  }

  private deeds(step: Step): Telling[] {
    if (!step.action) {
      return [
        { tone: 'opening', text: `${this.draw(CITY)} ${this.draw(TIP)}` },
        { tone: 'action', text: this.draw(ARRIVAL, { room: step.room }) },
      ]
    }
    const sentences = step.events.flatMap((event, index) => this.sentences(event, index, step))
    return [{ tone: 'action', text: sentences.join(' ') }]
  }

  private sentences(event: CaseEvent, index: number, step: Step): string[] {
    const before = step.events.slice(0, index)
    const after = step.events.slice(index + 1)
    const isRide = ({ type }: CaseEvent) => type === 'carried'
    switch (event.type) {
      case 'walked':
        return [this.draw(this.walkTo(event.room), { room: event.room })]
      case 'carried': {
        const byCount = [streets.SNATCHED, streets.SNATCHED_TWICE][this.rides++] ?? streets.SNATCHED_OFTEN
        const snatch = this.draw(before.some(isRide) ? streets.SNATCHED_ONWARD : byCount)
        if (after.some(isRide)) return [snatch]
        const dumped = this.visits.has(step.room) ? streets.DUMPED_KNOWN : streets.DUMPED
        return [snatch, this.draw(dumped, { room: step.room })]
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

  private walkTo(room: Room): Tellings {
    if (room === this.room) return streets.LOOPED
    const visits = this.visits.get(room) ?? 0
    if (visits === 0) return streets.WALKED
    return visits < 3 ? streets.RETURNED : streets.HAUNTED
  }

  private shot(path: readonly Room[], flight: readonly Room[] | undefined): string[] {
    if (!flight) return [this.draw(gunplay.FIRED_BLIND, { path: listOf(path) })]
    const fired = this.draw(flight.length > 1 ? gunplay.RICOCHETED : gunplay.FIRED, {
      flight: listOf(flight),
    })
    return flight.every((room, leg) => room === path[leg]) ? [fired] : [fired, this.draw(gunplay.STRAYED)]
  }

  private sounds({ action, warnings }: Step): Telling[] {
    const count = (hazard: Hazard) => warnings.filter((warning) => warning === hazard).length
    const shot = action?.do === 'shoot'
    const voices = [null, this.heardVoices ? streets.VOICES_AGAIN : streets.VOICES][count('wumpus')]
    this.heardVoices ||= count('wumpus') > 0
    // A shot moves neither the floors nor the vans, so only the voices can be news.
    const others = shot
      ? []
      : [
          [null, streets.CREAK, streets.TWO_CREAKS][count('pit')],
          [null, streets.TYRES, streets.TWO_TYRES][count('bats')],
        ]

    const tellings = [voices, ...others].flatMap((heard): Telling[] =>
      heard ? [{ tone: 'warning', text: this.draw(heard) }] : [],
    )
    if (!shot && warnings.length === 0) tellings.push({ tone: 'aside', text: this.draw(streets.QUIET) })
    if (shot && this.rounds === 1) tellings.push({ tone: 'aside', text: this.draw(gunplay.LAST_ROUND) })
    return tellings
  }

  private ending(outcome: Outcome, room: Room): Telling[] {
    const tone = outcome === 'won' ? 'victory' : 'danger'
    const parts: Tellings[] = [...ENDINGS[outcome]]
    if (outcome === 'won' && this.rounds === 0) parts.push(WON_ON_LAST_ROUND)
    else if (outcome === 'won' && this.rides > 0) parts.push(WON_AFTER_RIDES)
    return parts.map((part) => ({ tone, text: this.draw(part, { room }) }))
  }

  private draw(tellings: Tellings, blanks: Record<string, string | number> = {}): string {
    if (!this.decks.get(tellings)?.length) this.decks.set(tellings, this.dice.shuffled(tellings))
    const telling = this.decks.get(tellings)!.pop()!
    return telling.replace(/\{(\w+)\}/g, (_, blank: string) => String(blanks[blank]))
  }
}

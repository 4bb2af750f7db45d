import { inRecordedOrder, type ChaseEvent } from '../../../chase/records/events'
import type { MatchResult } from '../../../lan/terms'
import { lastToFall, type WumpiCourse } from '../record'
import type { Player } from './player'
import type { Seat } from './seat'
import type { WumpiState } from './state'
import type { Step } from './wire'

export function outcomesOf({ seats, result }: WumpiState): MatchResult['outcomes'] {
  if (result!.winner) return seats.map((seat) => (seat === result!.winner ? 'won' : 'lost'))
  const falls = seats.flatMap(({ index, bot, ending }) =>
    ending ? { seat: index, bot, at: ending.body.clock, left: ending.body.cause === 'left' } : [],
  )
  const drawn = lastToFall(falls)
  return seats.map(({ index }) => (drawn.includes(index) ? 'drawn' : 'lost'))
}

/** A step, or the start of a stretch of which nothing was heard. */
type Trace = Step | { at: number }

/** For a seat that has signed no ending: what was overheard of it. */
function overheard({ sightings }: Seat, attacks: readonly Step[], lateBy: number): Trace[] {
  const moves = sightings.all.flatMap(({ at, room, moves }, index, all): Trace[] => {
    const before = all[index - 1]
    if (!before || moves === before.moves) return []
    const attack = attacks.find(
      (step) => step.flight.length === 0 && step.room === room && Math.abs(step.at - at) < 1000,
    )
    const gap = moves > before.moves + 1 || before.at < lateBy ? [{ at: before.at }] : []
    return [...gap, { at, room, flight: [], attack: attack?.attack ?? 0 }]
  })
  return [...moves, ...attacks.filter(({ flight }) => flight.length > 0)]
}

export function courseOf(state: WumpiState, player: Player | null, length: number): WumpiCourse {
  const events: ChaseEvent[] = []
  const blows = new Map<string, ChaseEvent>()
  for (const seat of state.seats) {
    const ending = seat.ending?.body
    const signed = ending && [...(ending.whole ? [] : [{ at: 0 }]), ...ending.trail]
    const lateBy = state.elapsed(state.setup.learnedAt)
    const traces =
      signed ?? (seat === state.own ? player!.trail : overheard(seat, state.attacks[seat.index]!, lateBy))
    for (const trace of traces) {
      const common = { seat: seat.index, at: trace.at }
      if (!('room' in trace)) {
        events.push({ type: 'unseen', ...common })
        continue
      }
      const { room, flight, attack } = trace
      events.push(
        flight.length > 0 ? { type: 'fired', ...common, flight } : { type: 'moved', ...common, room },
      )
      if (flight.length > 0 === (seat.species === 'human'))
        blows.set(`${seat.index} ${attack}`, events.at(-1)!)
    }
  }
  const attacks = new Map<ChaseEvent, ChaseEvent>()
  for (const { index: seat, ending } of state.seats) {
    if (!ending?.body.cause) continue
    const { cause, clock: at, killers, blows: numbers } = ending.body
    const [killer] = killers
    events.push(
      killer === undefined ? { type: 'perished', seat, at, cause } : { type: 'died', seat, at, killer },
    )
    const attack = numbers[0] && blows.get(`${killer} ${numbers[0]}`)
    if (attack) attacks.set(events.at(-1)!, attack)
  }
  return {
    starts: state.seats.map(({ birth }) => birth.room),
    events: inRecordedOrder(events, attacks, length),
  }
}

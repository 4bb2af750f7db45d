import type { Room } from '@shared/cave/cave'
import { foundHim } from '@shared/games/inside-man/rules'
import { reasonForNaming, reasonForVote } from '@shared/games/inside-man/story/argument'
import { boardOf, pastOf, type Cast } from '@shared/games/inside-man/story/cast'
import type { Seat } from '@shared/games/inside-man/terms'
import type { Ending, Lie, NightReport, PartyView, Step, ToldTip } from '@shared/games/inside-man/view'
import { ACTS, type Act, type Beat } from './programme'

export interface RoomShown {
  room: Room
  /** Those whose tips rule it out. */
  against: Seat[]
  voters: Seat[]
  /** Whether the argument is about it. */
  close: boolean
}

export interface SeatShown {
  seat: Seat
  name: string
  tip: ToldTip | null
  vote: Room | null
  chosen: boolean
  /** What a bot says for its choice. */
  reason: string | null
  /** For each night so far, whether its tip was good. */
  record: boolean[]
  named: Seat | null
  bought: boolean
  /** Told on the night that is shown. */
  lie: Lie | null
  absence: string | null
}

/** What the screens draw at one moment. It holds only what has been let out by then. */
export interface Show {
  cast: Cast
  step: Step
  /** From 1. */
  night: number
  beat: Beat
  rooms: RoomShown[]
  seats: SeatShown[]
  raided: Room | null
  wumpus: Room | null
  /** For each raid and then the naming, whether it scored. */
  points: boolean[]
  nights: readonly NightReport[]
  ending: Ending | null
  /** Whether the colour has come back. */
  colour: boolean
}

interface Company {
  cast: Cast
  bots: readonly boolean[]
  absences: readonly (string | null)[]
}

export type Standing = Pick<
  PartyView,
  'step' | 'night' | 'rooms' | 'tips' | 'votes' | 'chosen' | 'nights' | 'ending'
>

export const hasReached = ({ act = 'before' }: Beat, wanted: Act): boolean =>
  ACTS.indexOf(act) >= ACTS.indexOf(wanted)

/** With `lies`, they are shown as they are told, as in a replay. */
export function showOf(
  { cast, bots, absences }: Company,
  party: Standing,
  beat: Beat,
  lies?: readonly Lie[],
): Show {
  const { step, nights, ending } = party
  const night = (beat.flashback ?? party.night - 1) + 1
  const { rooms, tips: told, votes } = beat.flashback === undefined ? party : nights[beat.flashback]!
  const judging = (step === 'accuse' || step === 'verdict') && beat.flashback === undefined
  const tips = judging ? [] : told.slice(0, beat.tips)
  const until = (act: Act) => (step === 'reveal' && !hasReached(beat, act) ? nights.slice(0, -1) : nights)
  const unmasked = ending !== null && hasReached(beat, 'unmasked')
  const past = nights.map(pastOf)
  const everybody = [...cast.names.keys()]

  const against = rooms.map((room) => everybody.filter((seat) => tips[seat]?.rooms.includes(room) === false))
  const counts = against.map(({ length }) => length).sort((a, b) => a - b)
  const allIn = tips.length === everybody.length

  function reasonOf(seat: Seat): string | null {
    const [vote, named] = [votes[seat] ?? null, ending?.accusations[seat] ?? null]
    if (!bots[seat]) return null
    if (step === 'vote' && vote !== null) return reasonForVote(cast, boardOf(party), past, seat, vote)
    return judging && named !== null ? reasonForNaming(cast, past, seat, named) : null
  }

  return {
    cast,
    step,
    night,
    beat,
    rooms: judging
      ? []
      : rooms.map((room, place) => ({
          room,
          against: against[place]!,
          voters: everybody.filter((seat) => votes[seat] === room),
          close: !allIn || against[place]!.length <= counts[1]!,
        })),
    seats: everybody.map((seat) => ({
      seat,
      name: cast.names[seat]!,
      tip: tips[seat] ?? null,
      vote: judging ? null : (votes[seat] ?? null),
      chosen: party.chosen[seat] ?? false,
      reason: reasonOf(seat),
      record: until('blame').map((report) => report.tips[seat]!.rooms.includes(report.wumpus)),
      named: judging ? (ending?.accusations[seat] ?? null) : null,
      bought: unmasked ? ending.bought.includes(seat) : false,
      lie:
        (judging
          ? undefined
          : (lies ?? ending?.lies)?.find((lie) => lie.seat === seat && lie.night === night - 1)) ?? null,
      absence: absences[seat] ?? null,
    })),
    raided: judging ? null : (nights[night - 1]?.raided ?? null),
    wumpus: judging ? null : (until('door')[night - 1]?.wumpus ?? null),
    points: [...until('door').map(foundHim), ...(unmasked ? [ending.caught] : [])],
    nights,
    ending,
    colour: ending?.side === 'squad' && hasReached(beat, 'result'),
  }
}

import type { MatchRecord } from '@shared/lan/records/record'
import { boardAt, districtOfRecord, whereaboutsAt } from '@shared/lan/records/timeline'
import type { Board } from '@shared/games/turf/board'
import { intelFor } from '@shared/games/turf/intel'
import { TURF } from '@shared/games/turf/numbers'
import { territoryOf } from '@shared/games/turf/territory'
import { emptyPicture, pictureOfIntel, type TurfPicture } from '../games/turf/picture'

/** The whole truth at one moment or, given a `viewer`, what that seat knew. */
export function momentOfRecord(record: MatchRecord, clock: number, viewer: number | null) {
  const board = record.game === 'turf' ? boardAt(record, clock) : null
  return { picture: pictureAt(record, board, clock, viewer), score: board?.score ?? null }
}

function pictureAt(
  record: MatchRecord,
  board: Board | null,
  clock: number,
  viewer: number | null,
): TurfPicture {
  const district = districtOfRecord(record)
  const seats = whereaboutsAt(record, clock).map((each, seat) => ({
    ...each,
    seat,
    side: record.seats[seat]!.species,
  }))
  const waysOf = (shown: readonly { seat: number }[]) =>
    shown.flatMap(
      ({ seat }) =>
        [
          { kind: 'trail', seat, rooms: seats[seat]!.trail },
          { kind: 'shot', rooms: seats[seat]!.shot },
        ] as const,
    )

  if (viewer === null) {
    const noises =
      board?.noises.filter(({ kind, at }) => kind === 'alarm' && at > clock - TURF.times.fade) ?? []
    return {
      ...emptyPicture(district),
      people: seats,
      ways: waysOf(seats),
      shops: board?.shopsAt(clock) ?? [],
      noises,
    }
  }
  if (board) {
    const known = pictureOfIntel(district, intelFor(board, viewer, clock))
    return { ...known, ways: waysOf(known.people) }
  }
  const own = seats[viewer]!
  const exits = territoryOf(district).exits(own.room)
  const others = seats.filter(({ seat, alive }) => own.alive && alive && seat !== viewer)
  const near = others.filter(({ room }) => exits.includes(room))
  return {
    ...emptyPicture(district),
    people: [{ ...own, own: true }, ...others.filter(({ room }) => room === own.room)],
    suspects:
      near.length > 0
        ? exits.map((room) => ({ room, side: near[0]!.side, chance: 1 - (2 / 3) ** near.length }))
        : [],
    ways: waysOf([own]),
  }
}

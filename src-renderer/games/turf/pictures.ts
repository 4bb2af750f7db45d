import type { DistrictName } from '@shared/cave/district'
import { whereaboutsAt } from '@shared/chase/records/timeline'
import { Hunch, type Suspect } from '@shared/games/turf/hunch'
import { intelFor, whiffsOf, type Intel } from '@shared/games/turf/intel'
import { TURF } from '@shared/games/turf/numbers'
import { boardAt, setupOf, startsOf, type TurfRecord } from '@shared/games/turf/record'
import { REMARK_TEXTS } from '@shared/games/turf/story/facts'
import { otherSide } from '@shared/games/turf/terms'
import { territoryFor, territoryOf } from '@shared/games/turf/territory'
import type { TurfView } from '@shared/games/turf/view'
import { emptyPicture, everybodyAt, type Picture } from '../../chase/map/picture'

function pictureOfIntel(district: DistrictName, intel: Intel, suspects: readonly Suspect[]): Picture {
  const { side, comrades, shops, noises, tracks, shown } = intel
  const clear = whiffsOf(territoryOf(district), comrades).flatMap(({ rooms, count }) =>
    count === 0 ? rooms : [],
  )
  return {
    district,
    shops,
    people: comrades.map(({ seat, room, smell, collecting }) => ({
      seat,
      side,
      room,
      alive: smell !== null,
      own: seat === intel.seat,
      collecting,
    })),
    suspects: suspects.map((suspect) => ({ ...suspect, side: otherSide(side) })),
    clear: [...new Set(clear)],
    noises,
    tracks,
    shown: shown.map((each) => ('remark' in each ? { ...each, words: REMARK_TEXTS[each.remark] } : each)),
    ways: [],
  }
}

export function pictureOfMatch({ turf, players, result }: TurfView): Picture {
  const { district, shops, own, overview } = turf!
  if (overview) {
    const people = overview.fighters.map((fighter) => ({
      ...fighter,
      side: players[fighter.seat]!.species,
      own: fighter.seat === own?.intel.seat,
    }))
    return { ...emptyPicture(district), people, ...(!result && { shops, noises: overview.noises }) }
  }
  if (!own) return { ...emptyPicture(district), shops }
  const picture = pictureOfIntel(district, own.intel, own.suspects)
  if (!own.death) return picture
  const { killer, way, flight } = own.death
  const from = way.at(-1)!
  return {
    ...picture,
    people: [...picture.people, { seat: killer, side: players[killer]!.species, room: from, alive: true }],
    ways: [
      { kind: 'trail', seat: killer, rooms: way },
      { kind: 'shot', rooms: [from, ...flight] },
    ],
  }
}

/** The whole truth at one moment or, given a `viewer`, what that seat knew. */
export function replayOf(record: TurfRecord) {
  const { district } = territoryFor(record.seats.length)
  const starts = startsOf(record)
  const hunches = record.seats.map((_, seat) => new Hunch(setupOf(record), seat))
  return (clock: number, viewer: number | null): Picture => {
    const all = everybodyAt(whereaboutsAt(starts, record.events, clock), record.seats)
    if (viewer === null) {
      const board = boardAt(record, clock)
      const noises = board.noises.filter(({ kind, at }) => kind === 'alarm' && at > clock - TURF.times.fade)
      return { ...emptyPicture(district), ...all, shops: board.shopsAt(clock), noises }
    }
    const hunch = hunches[viewer]!
    const suspects = hunch.suspectsAfter(record.events.filter(({ at }) => at <= clock))
    const known = pictureOfIntel(district, intelFor(hunch.board, viewer, clock), suspects)
    return { ...known, ways: all.ways.filter((way) => known.people.some(({ seat }) => seat === way.seat)) }
  }
}

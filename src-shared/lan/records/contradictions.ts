import { leaderOf } from '../../games/turf/board'
import { TURF } from '../../games/turf/numbers'
import type { MatchRecord } from './record'
import { boardAt } from './timeline'

function amongDeaths(record: MatchRecord): string | null {
  const { seats, events } = record
  const mostDeaths = record.game === 'turf' ? 1 + (1000 * record.seconds) / TURF.times.dead : 1
  const lives = seats.map(() => ({ alive: true, deaths: 0 }))
  for (const [index, event] of events.entries()) {
    const life = lives[event.seat]!
    if (event.type === 'returned') life.alive = true
    if (event.type !== 'died' && event.type !== 'perished') continue
    if (!life.alive || ++life.deaths > mostDeaths)
      return `Event ${index + 1} is one death too many for its seat.`
    life.alive = false
    if (event.type === 'perished') continue
    const isFriend = record.game === 'turf' && seats[event.killer]!.species === seats[event.seat]!.species
    if (isFriend || event.killer === event.seat) return `Event ${index + 1} names a killer who cannot be.`
  }
  return null
}

/** What cannot all be true in a record whose seats, rooms and shops exist. */
export function contradictionIn(record: MatchRecord): string | null {
  const { seats, winners } = record
  if (record.game === 'classic')
    return winners && winners.length > 1 ? 'It names more than one winner.' : amongDeaths(record)
  if (2 * seats.filter(({ species }) => species === 'human').length !== seats.length)
    return 'Its sides are not equal.'
  const death = amongDeaths(record)
  if (death || !winners) return death
  const leader = leaderOf(boardAt(record, record.length).score)
  const leading = seats.flatMap(({ species }, seat) => (species === leader ? seat : []))
  return `${winners.toSorted()}` === `${leading}` ? null : 'Its winners are not those that its score gives.'
}

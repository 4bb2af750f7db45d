import type { Room } from '../../cave/cave'
import type { LanNews, LanView } from '../lan-view'
import type { Marks } from '../../cave/marks'
import type { Hazard } from '../../cave/terms'

/** What a player has learnt in one match, which its view does not repeat. */
export interface Trail {
  matchId: string | null
  /** Smells move on, so only the dangers that stay put are kept. */
  visited: Record<Room, readonly Hazard[]>
  marks: Marks
  /** The dead, in the order that their obituaries came. */
  deaths: readonly string[]
  moves: number
  /** Whether the match or its end is on show, rather than the seats for the next. */
  onShow: boolean
}

export const FRESH_TRAIL: Trail = {
  matchId: null,
  visited: {},
  marks: {},
  deaths: [],
  moves: 0,
  onShow: false,
}

export function followTrail(before: Trail, news: readonly LanNews[], { match }: LanView): Trail {
  if (!match?.id) return FRESH_TRAIL
  const { me } = match
  const trail =
    before.matchId === match.id ? { ...before } : { ...FRESH_TRAIL, matchId: match.id, onShow: me !== null }
  if (match.phase !== 'over') trail.onShow = true

  let entered: Room | undefined
  for (const item of news) {
    if (item.type === 'moved') {
      entered = item.room
      trail.moves += 1
    } else if (item.type === 'carried' && entered !== undefined) {
      trail.marks = { ...trail.marks, [entered]: 'bats' }
      entered = item.room
    } else if (item.type === 'died') trail.deaths = [...trail.deaths, item.victim]
  }

  if (me?.alive && !(me.room in trail.visited)) {
    const hazards = me.senses.flatMap(({ kind }): Hazard[] =>
      kind === 'pit' ? ['pit'] : kind === 'wombat' ? ['bats'] : [],
    )
    trail.visited = { ...trail.visited, [me.room]: hazards }
  }
  return trail
}

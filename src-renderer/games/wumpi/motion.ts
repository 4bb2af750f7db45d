import type { WumpiView, WumpiNews } from '@shared/games/wumpi/view'
import type { DeathCause } from '@shared/chase/terms'
import type { LanNews } from '@shared/lan/lan-view'
import type { Beat } from '../../scene/district-view'

const DEATHS = {
  eaten: 'eaten',
  shot: 'hit',
  self: 'hit',
  pit: 'fall',
  boredom: 'slump',
  hunger: 'slump',
  left: null,
} as const satisfies Record<DeathCause, Beat['type'] | null>

/** What the map plays for one batch of news. */
export function beatsOf(news: readonly LanNews<WumpiNews>[], id: string, match: WumpiView): Beat[] {
  const beats: Beat[] = []
  for (const item of news) {
    const last = beats.at(-1)
    if (item.type === 'moved') beats.push({ type: 'walk', from: item.from, to: item.room })
    else if (item.type === 'carried' && last && 'to' in last)
      beats.push({ type: 'ride', from: last.to, to: item.room })
    else if (item.type === 'fired') beats.push({ type: 'shot', from: item.from, flight: item.flight })
    else if (item.type === 'died' && item.victim === id && match.me) {
      const type = DEATHS[item.cause]
      if (type) beats.push({ type, room: match.me.room })
    }
  }
  return beats
}

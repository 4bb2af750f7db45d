import type { LanNews, LanView } from '@shared/lan/lan-view'
import { hasWon } from '@shared/lan/session/match-state'
import type { Sense } from '@shared/lan/terms'
import { sound, type Cue } from '../audio/sound'

const SENSE_CUES: Record<Sense['kind'], Cue> = { human: 'cock', wumpus: 'wumpus', pit: 'pit', wombat: 'bats' }
const SECONDS_APART = 0.3

function cueFor(news: LanNews, view: LanView): Cue | null {
  switch (news.type) {
    case 'joined':
      return view.match?.phase === 'playing' ? null : 'joined'
    case 'moved':
      return 'step'
    case 'carried':
      return 'ride'
    case 'fired':
      return 'shot'
    case 'missed':
      return 'miss'
    case 'pounced':
      return 'stirred'
    case 'credited':
      return 'kill'
    case 'died':
      if (news.victim !== view.id) return 'obituary'
      return news.cause === 'pit' ? 'fall' : 'wumped'
    case 'result':
      return hasWon(view) ? 'won' : null
    case 'collected':
      return 'din'
    case 'gunshot':
      return news.player === view.id ? null : 'miss'
    case 'pointed':
    case 'said':
      return 'pencil'
    case 'last-call':
      return 'dawn'
    case 'countdown':
    case 'dawn':
      return news.type
    default:
      return null
  }
}

/** A cue for each piece of news, then one for each warning that is new here. */
export function playNews(news: readonly LanNews[], view: LanView, before: LanView): void {
  const [me, was] = [view.match?.me, before.match?.me]
  const known = was?.room === me?.room ? (was?.senses ?? []) : []
  const fresh = me?.alive ? me.senses.filter(({ kind }) => !known.some((old) => old.kind === kind)) : []
  const cues = new Set([
    ...news.flatMap((item) => cueFor(item, view) ?? []),
    ...fresh.map(({ kind }) => SENSE_CUES[kind]),
  ])
  ;[...cues].forEach((cue, place) => sound.play(cue, place * SECONDS_APART))
}

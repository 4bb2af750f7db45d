import type { Sense } from '@shared/chase/terms'
import type { ChaseNews, ChaseView } from '@shared/chase/view'
import type { LanNews, LanView } from '@shared/lan/lan-view'
import { hasWon } from '@shared/lan/story/facts'
import { sound, type Cue } from '../audio/sound'
import { useLan, useMatch } from '../match/store'

const SENSE_CUES: Record<Sense['kind'], Cue> = { human: 'cock', wumpus: 'wumpus', pit: 'pit', wombat: 'bats' }
const SECONDS_APART = 0.3

const CUES: Partial<Record<string, Cue>> = {
  moved: 'step',
  fired: 'shot',
  missed: 'miss',
  pounced: 'stirred',
}

function cueFor(news: LanNews<ChaseNews>, view: LanView): Cue | undefined {
  if (news.type === 'result') return hasWon(view) ? 'won' : undefined
  if (news.type !== 'died') return CUES[news.type]
  return news.victim !== view.id ? 'obituary' : news.cause === 'pit' ? 'fall' : 'wumped'
}

/** A cue for each piece of news, then one for each warning that is new here. `own` has the game's, by the news. */
export function useChaseSounds(own: Partial<Record<string, Cue>>): void {
  const lan = useLan()
  const match = useMatch<ChaseView>()
  let was = match.value.me
  lan.onChange(({ news }) => {
    const { me } = match.value
    const known = was?.room === me?.room ? (was?.senses ?? []) : []
    const fresh = me?.alive ? me.senses.filter(({ kind }) => !known.some((old) => old.kind === kind)) : []
    was = me
    const cues = new Set([
      ...news.flatMap((item) => own[item.type] ?? cueFor(item, lan.view) ?? []),
      ...fresh.map(({ kind }) => SENSE_CUES[kind]),
    ])
    ;[...cues].forEach((cue, place) => sound.play(cue, place * SECONDS_APART))
  })
}

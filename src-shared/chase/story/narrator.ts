import { listOf } from '../../base/text'
import type { LanNews } from '../../lan/lan-view'
import type { Passage } from '../../words/story-line'
import type { Sense } from '../terms'
import { canAct, type ChaseNews, type ChaseView, type OwnView } from '../view'
import { senseKey } from './facts'
import { SIDES } from './sides'
import { CHASE } from './tellings'

/** Of a player's own attacks. */
export function attackPassages(news: LanNews<ChaseNews>, { me }: ChaseView): Passage[] {
  if (news.type === 'pounced') return [['action', CHASE.pounced, news]]
  if (news.type === 'missed') return [['action', SIDES[me?.species ?? 'human'].missed]]
  if (news.type !== 'fired') return []
  const flight = `${news.flight.length > 1 ? 'through' : 'into'} ${listOf(news.flight)}`
  return [['action', news.struck ? CHASE.struck : CHASE.wasted, { flight }]]
}

export const hasArrived = (news: readonly { type: string }[]): boolean =>
  news.some(({ type }) => ['started', 'moved', 'carried', 'returned'].includes(type))

/** Tells of each smell when it comes, and again in each new room, though no news announces it. */
export function smellTeller() {
  let sensed: string[] = []
  return (news: readonly { type: string }[], match: ChaseView): Passage[] => {
    if (!canAct(match)) return []
    const me = match.me!
    const has = (wanted: string) => news.some(({ type }) => type === wanted)
    // After a miss, whoever is still in the room is news again.
    const afresh = hasArrived(news) || (has('missed') && me.species === 'wumpus')
    if (afresh) sensed = []
    // Whoever has just been jumped on is not news as a smell too.
    if (has('pounced')) sensed = me.senses.filter(({ where }) => where === 'here').map(senseKey)
    const senses = new Map(me.senses.map((sense) => [senseKey(sense), sense]))
    const fresh = [...senses].filter(([key]) => !sensed.includes(key))
    sensed = [...senses.keys()]
    return fresh.map(([, sense]) => smell(sense, me, afresh))
  }
}

function smell({ kind, where, room }: Sense, me: OwnView, arrived: boolean): Passage {
  if (kind === 'pit' || kind === 'wombat') return ['warning', CHASE[kind]]
  const side = SIDES[me.species]
  // A boss who comes through the door is attacking: this is no time to say that he must step out first.
  if (where === 'here' && kind === 'wumpus' && !arrived) return ['danger', CHASE.burstIn]
  if (where === 'here') return ['danger', side[`${kind}Here`]]
  return room === undefined ? ['danger', side[`${kind}Near`]] : ['warning', side.wumpusResting, { room }]
}

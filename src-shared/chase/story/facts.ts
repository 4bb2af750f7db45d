import { listOf } from '../../base/text'
import type { Action } from '../../lan/terms'
import type { DeathCause, Doubt, Sense } from '../terms'
import type { Approach, ChaseView, OwnView } from '../view'

const SMELLS: Record<Sense['kind'], string> = {
  human: 'A detective',
  wumpus: 'A mob boss',
  pit: 'A rotten floor',
  wombat: 'The black van',
}

export const FATES: Record<DeathCause, (killers: string) => string> = {
  eaten: (killers) => `eaten by ${killers}`,
  shot: (killers) => `shot by ${killers}`,
  self: () => 'hit by their own shot',
  pit: () => 'fell through a rotten floor',
  boredom: () => 'died of boredom',
  hunger: () => 'died of hunger',
  left: () => 'left the match',
}

export const CLAIMS: Record<Doubt, string> = {
  energy: 'energy that nobody dealt or lost',
  place: 'a room that no alley leads to',
  speed: 'more moves than the clock allows',
  death: 'a death that cannot happen',
  collection: 'money that no shop paid',
}

/** Tells one sense from another, whatever they are called. */
export const senseKey = ({ kind, where, room }: Sense): string => `${kind} ${where} ${room}`

/** A boss eats only as he enters. */
export const mustReenter = ({ species, senses, striking }: OwnView): boolean =>
  species === 'wumpus' && !striking && senses.some(({ kind, where }) => kind === 'human' && where === 'here')

export const REENTER = 'Leave and come back to eat.'

export function senseText({ kind, where, room }: Sense): string {
  if (where === 'here') return `${SMELLS[kind]} in this room`
  return room === undefined ? `${SMELLS[kind]} next door` : `${SMELLS[kind]} resting in ${room}`
}

export function actionText(action: NonNullable<OwnView['held']>): string {
  if (action.do === 'move') return `move to ${action.room}`
  return action.do === 'shoot' ? `shoot ${action.path.join(', ')}` : action.do
}

/** The very object: a like one may be held already, while this one is refused. */
export const heldText = (action: Action, { me }: ChaseView): string | null =>
  me?.held === action ? actionText(me.held) : null

/** What a player smells, as sentences. */
export function smellsText(me: OwnView): string {
  const smells = me.senses.map((sense) => `${senseText(sense)}.`).join(' ') || 'Nothing near.'
  return mustReenter(me) ? `${smells} ${REENTER}` : smells
}

/** Where a killer came from. `name` tells him from another. */
export function approachText({ way, flight }: Approach, name?: string): string {
  if (flight.length === 0)
    return `${name ?? 'He'} came by ${way.slice(0, -1).join(', then ') || 'a door that you did not see'}.`
  const through = flight.length > 1 ? `, through ${listOf(flight.slice(0, -1))}` : ''
  return `${name ? `${name} fired` : 'The shot came'} from ${way.at(-1)}${through}.`
}

export const secondsText = (ms: number): string => `${ms / 1000} s`

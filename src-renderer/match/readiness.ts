import { nameOf } from '@shared/lan/story/facts'
import type { LanView, PlayerView } from '@shared/lan/lan-view'
import { counted, listOf } from '@shared/base/text'

const MOST_NAMED = 2

export const isReady = ({ id, match }: LanView): boolean =>
  match?.players.some((player) => player.id === id && player.ready) ?? false

/** After a match its players keep the sides that they had in it, but a seat shows the side for the next. */
export const seatedAt = (view: LanView): PlayerView[] =>
  view
    .match!.players.filter(({ atTable }) => atTable)
    .map((player) => ({
      ...player,
      // Only a game of sides gives a role.
      species: ((player.role && [view, ...view.roster].find(({ id }) => id === player.id)) || player).species,
    }))

export function onlyTheAwayAwaited({ match }: LanView): boolean {
  const awaited = match!.players.filter(({ awaited }) => awaited)
  return awaited.length > 0 && awaited.every(({ away }) => away)
}

/** What the table's next match is waiting for. */
export function waitingText(view: LanView): string {
  const match = view.match!
  const seated = match.players.filter(({ atTable }) => atTable)
  if (seated.length < 2)
    return `Nobody else is here. Wait for a friend${match.opener ? ', or start with bots' : ''}.`
  const unready = seated.filter(({ awaited }) => awaited)
  if (unready.length === 0)
    return seated.filter(({ ready }) => ready).length > 1 ? 'Everybody is ready.' : 'The others are away.'
  const names = unready.map(({ id }) => (id === view.id ? 'you' : nameOf(id, match)))
  const who = names.length > MOST_NAMED ? counted(names.length, 'player') : listOf(names)
  return `Waiting for ${who}${onlyTheAwayAwaited(view) ? ' to come back' : ''}.`
}

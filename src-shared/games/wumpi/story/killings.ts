import type { Killing } from '../../../lan/lan-view'
import { listOf } from '../../../base/text'

const GIVEAWAYS: Record<Killing['giveaway'], string> = {
  smell: 'You were smelt.',
  rest: 'You were resting, which tells those next door your room.',
  guess: 'That was too far off to smell you: it was luck, or a good guess.',
}

/** Where a killer came from, in either kind of match. `name` tells him from another. */
export function approachText({ way, flight }: Pick<Killing, 'way' | 'flight'>, name?: string): string {
  if (flight.length === 0)
    return `${name ?? 'He'} came by ${way.slice(0, -1).join(', then ') || 'a door that you did not see'}.`
  const through = flight.length > 1 ? `, through ${listOf(flight.slice(0, -1))}` : ''
  return `${name ? `${name} fired` : 'The shot came'} from ${way.at(-1)}${through}.`
}

/** For the victim in last one standing: where each killer came from, and what gave the player away. */
export function killingsText(killings: readonly Killing[], nameOf: (id: string) => string): string {
  return killings
    .map((killing) => {
      const name = killings.length > 1 ? nameOf(killing.killer) : undefined
      return `${approachText(killing, name)} ${GIVEAWAYS[killing.giveaway]}`
    })
    .join(' ')
}

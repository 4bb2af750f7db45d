import { approachText } from '../../../chase/story/facts'
import type { Killing } from '../view'

const GIVEAWAYS: Record<Killing['giveaway'], string> = {
  smell: 'You were smelt.',
  rest: 'You were resting, which tells those next door your room.',
  guess: 'That was too far off to smell you: it was luck, or a good guess.',
}

/** For the victim: where each killer came from, and what gave the player away. */
export function killingsText(killings: readonly Killing[], nameOf: (id: string) => string): string {
  return killings
    .map((killing) => {
      const name = killings.length > 1 ? nameOf(killing.killer) : undefined
      return `${approachText(killing, name)} ${GIVEAWAYS[killing.giveaway]}`
    })
    .join(' ')
}

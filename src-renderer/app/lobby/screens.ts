import { computed, shallowReactive, watchEffect, type ComputedRef } from 'vue'
import { MATCH_CARDS } from '../../games'
import type { MatchCard, MatchScreens } from '../../match/match-screens'

const loaded = shallowReactive(new Map<string, MatchScreens>())

export const cardOf = (game: string): MatchCard => MATCH_CARDS.find(({ about }) => about.name === game)!

/** A game's screens, which are fetched when first asked for. Undefined until they have come. */
export function useScreens(game: () => string | undefined): ComputedRef<MatchScreens | undefined> {
  watchEffect(async () => {
    const name = game()
    if (name && !loaded.has(name)) loaded.set(name, (await cardOf(name).load()).default)
  })
  return computed(() => loaded.get(game() ?? ''))
}

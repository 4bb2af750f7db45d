import { expect } from 'vitest'
import { fateOf, me } from './matches'
import type { Player } from './peers'

/** Each player's own sum holds, and nobody has won more or less than the obituaries give. */
export function expectLedgersToBalance(players: Player[]) {
  for (const player of players) {
    const { born, rested, won, spent, lost } = player.state.match!.ledger!
    expect(born + rested + won - spent - lost).toBe(me(player).energy)
    const { killers, share } = fateOf(player)
    if (killers.length > 0) expect(share).toBe(Math.floor(lost / killers.length))
    const owed = players
      .map((victim) => fateOf(victim, player))
      .reduce((sum, fate) => sum + (fate.killers.includes(player.state.id) ? fate.share : 0), 0)
    if (me(player).alive) expect(won).toBe(owed)
    else expect(won).toBeLessThanOrEqual(owed)
  }
}

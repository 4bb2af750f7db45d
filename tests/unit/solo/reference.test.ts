import { exitsOf } from '@shared/cave/cave'
import { Dice } from '@shared/base/random'
import { act } from '@shared/games/classic/engine'
import { expect, test } from 'vitest'
import { deal, move, roughAction, shoot, valueOf } from '../../support/cases'
import { rides } from './staging'

// Measured on Jessica Lloyd's own program, over 100,000 games a row.
const REFERENCE_GAMES = 100_000
const GAMES = 50_000
const MEASURES = ['won', 'pit', 'wumped', 'self', 'unarmed', 'turns', 'rides']
const ROWS = [
  {
    way: 'always moving',
    choose: (state, dice) => move(dice.pick(exitsOf(state.spec.cave, state.hunter))),
    reference: [0, 0.6899, 0.3101, 0, 0, 10.35, 0.809],
  },
  {
    way: 'shooting on hearing the wumpus',
    choose: roughAction,
    reference: [0.3173, 0.4937, 0.1804, 0, 0.0086, 8.15, 0.566],
  },
  {
    way: 'always shooting along five uniform rooms',
    choose: (_state, dice) => shoot(...Array.from({ length: 5 }, () => dice.between(1, 20))),
    reference: [0.2438, 0, 0.0206, 0.7162, 0.0194, 1.77, 0],
  },
]

test.each(ROWS)('$way matches the original program', ({ way, choose, reference }) => {
  const dice = Dice.from(way)
  const games = Array.from({ length: GAMES }, (_, game) => {
    let state = deal({ seed: `${way} ${game}` })
    let ridden = 0
    while (!state.outcome) {
      state = valueOf(act(state, choose(state, dice)))
      ridden += rides(state)
    }
    return { [state.outcome]: 1, turns: state.turn, rides: ridden }
  })

  for (const [index, measure] of MEASURES.entries()) {
    const values = games.map((game) => game[measure] ?? 0)
    const mean = values.reduce((sum, value) => sum + value) / GAMES
    const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / GAMES
    const standardError = Math.sqrt(variance / GAMES + variance / REFERENCE_GAMES)
    const rounding = measure === 'turns' ? 0.005 : 0
    expect(Math.abs(mean - reference[index]), `${measure}: ${mean}`).toBeLessThanOrEqual(
      3.5 * standardError + rounding,
    )
  }
})

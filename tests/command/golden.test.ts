import { factsText } from '@shared/games/classic/story/facts'
import { describe, expect, test } from 'vitest'
import { lineFor } from '../support/cases'
import { askAgent, runCommand } from '../support/command'
import { GOLDEN_GAMES } from '../support/golden-games'

describe.each(GOLDEN_GAMES)('golden game %#', ({ request, code, exits, deal, actions, views, end }) => {
  const replies = views.map((view) => ({ ok: true, case: code, exits: exits[view.room - 1], ...view }))

  test('agent gives it from its seed and from its code', () => {
    const bySeed = [{ do: 'new', ...request }, ...actions, { do: 'reveal' }, { do: 'map' }]
    const byCode = [{ do: 'new', case: code }, ...actions]
    expect(askAgent([...bySeed, ...byCode, { do: 'new', case: code }, { do: 'reveal' }])).toEqual([
      ...replies,
      { ok: true, ...end },
      { ok: true, exits },
      ...replies,
      replies[0],
      { ok: true, ...deal },
    ])
  })

  test('play gives it too, whatever is asked or refused on the way', () => {
    const typed = actions.flatMap((action) => ['m 99', 'd', 'odds', 'hint', lineFor(action)])
    const { stdout, status } = runCommand(['play', code], typed.join('\n'))
    const facts = replies.slice(0, -1).map((view) => factsText({ rules: request.rules ?? 'noir', ...view }))
    expect(stdout.match(/^Room \d+\. Exits.*/gm)).toEqual(facts)
    expect(stdout).toContain(`(${views.at(-1).outcome}), after ${actions.length} turns, assisted.`)
    expect(status).toBe(0)
  })
})

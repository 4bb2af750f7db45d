import { expect, test } from 'vitest'
import { violationsIn } from '../../build/import-rules.js'

const check = (...lines) =>
  violationsIn(
    lines.map((line) => line.split(' ').map((path) => `src-${path}.ts`)).map(([from, to]) => ({ from, to })),
  )

test('a list may import the games, and a game itself in any layer and what lies below it', () => {
  expect(
    check(
      'shared/games/index shared/games/cold/kind',
      'renderer/games/cold/screen shared/games/cold/view',
      'shared/games/cold/kind shared/games/cold/prover/proof',
      'shared/games/cold/prover/proof shared/games/cold/terms',
      'shared/games/cold/terms shared/cave/cave',
      'main/arena/worker shared/games/index',
    ),
  ).toEqual([])
})

test.each([
  [['main/arena/worker shared/games/cold/hint'], /only the lists in games\//],
  [['renderer/games/helper renderer/games/cold/store'], /only the lists in games\//],
  [['renderer/games/turf/screen shared/games/wumpi/deal'], /no game imports another/],
  [
    ['main/a/one main/b/one', 'main/a/two main/b/two', 'main/b/three main/a/three'],
    /^src-main\/b\/three.*a\/ → b\//,
  ],
  [['main/a/x main/b/x', 'main/b/y main/c/y', 'main/c/z main/a/z'], /a\/ → b\/ → c\//],
  [['shared/lan/one shared/lan/two', 'shared/lan/two shared/lan/one'], /one.ts → two.ts/],
  [['shared/lan/top shared/lan/wire/a', 'shared/lan/wire/b shared/lan/top'], /top.ts → wire\//],
])('%j breaks one rule', (imports, rule) => expect(check(...imports)).toEqual([expect.stringMatching(rule)]))

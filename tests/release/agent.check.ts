import { Dice } from '@shared/base/random'
import { expect, test } from 'vitest'
import { startAgents } from './agents'

// What the release offers is written out here, so that it cannot change with today's source.
const RULES = ['noir', 'yob', 'gookin']
const CAVES = [
  'dodecahedron',
  'original',
  'ring',
  'mobius',
  'beads',
  'torus',
  'dendrite',
  'one-way',
  'random',
]
const SEEDS = 12
/** The detective is slow, so he is asked in one case of so many. */
const ADVISED_EVERY = 4
const MOST_TURNS = 40

/** Mostly a walk, with some shots and some actions that the rules refuse. */
function clumsyAction(dice: Dice, exits: number[], map: number[][]) {
  const roll = dice.between(1, 10)
  if (roll <= 7) return { do: 'move', room: dice.pick(exits) }
  if (roll === 8) return { do: 'move', room: dice.between(0, map.length + 1) }
  const path = [dice.pick(exits)]
  for (let more = dice.between(0, 5); more > 0; more--)
    path.push(roll === 9 ? dice.pick(map[path.at(-1) - 1]) : dice.between(1, map.length))
  return { do: 'shoot', path }
}

async function playOut(ask, request: object, advised: boolean) {
  const dice = Dice.from(JSON.stringify(request))
  let view = await ask({ do: 'new', ...request })
  if (!view.ok) return
  const { exits: map } = await ask({ do: 'map' })
  for (let turn = 0; turn < MOST_TURNS && !view.outcome; turn++) {
    if (advised) await ask({ do: 'odds' })
    const hinted = advised && dice.between(1, 5) > 1
    const hint = advised && (await ask({ do: 'hint' }))
    const reply = await ask(hinted ? hint.action : clumsyAction(dice, view.exits, map))
    if (reply.ok) view = reply
  }
  for (const last of [...(advised ? ['debrief'] : []), 'look', 'record', 'reveal']) await ask({ do: last })
  await ask({ do: 'new', case: view.case })
}

test.for(RULES)(
  'cases under the %s rules go as they did, in every cave',
  async (rules, { onTestFinished }) => {
    const ask = startAgents(onTestFinished)
    for (const cave of CAVES) {
      for (let number = 0; number < SEEDS; number++) {
        const rooms = cave === 'random' ? 12 + 2 * number : undefined
        const request = { seed: `${cave} ${number}`, rules, cave, rooms, fair: number % 6 === 4 }
        await playOut(ask, request, number % ADVISED_EVERY === 0)
      }
    }
  },
)

test('seeds, the daily case, a cave of one’s own and the command’s options deal what they did', async ({
  onTestFinished,
}) => {
  const ask = startAgents(onTestFinished)
  const seeds = [
    '  Rain ',
    'CAFÉ',
    'cafe\u0301',
    'two  words',
    'Straße',
    'ΟΔΟΣ',
    '雨の夜',
    '🕵️',
    'ＷＩＤＥ',
    1972,
  ]
  for (const seed of seeds) await playOut(ask, { seed }, false)
  await playOut(ask, { daily: true }, true)
  await ask({ do: 'new', seed: 'own', cave: 'random', rooms: 16 })
  await playOut(ask, { seed: 'own', exits: (await ask({ do: 'map' })).exits }, true)

  const withOptions = startAgents(onTestFinished, ['--rules', 'yob', '--cave', 'ring', '--seed', 'given'])
  for (const request of [{}, { seed: 'asked' }, { cave: 'torus' }, { daily: true }])
    await playOut(withOptions, request, false)
})

test('what was refused is refused by the same name', async ({ onTestFinished }) => {
  const ask = startAgents(onTestFinished)
  const refused = async (...requests) => {
    for (const request of requests) expect(await ask(request)).toMatchObject({ ok: false })
  }
  await refused('hello', `"${'x'.repeat(70_000)}"`, '[]', { do: 'dance' }, { do: 'look' }, { do: 'move' })
  await refused(
    ...[
      { case: 'WN-100A1-F34DK-ZA626-WVVEN' },
      { case: 'WN-100A1-F34DK-ZA626-WVVEM', seed: 'both' },
      { daily: true, rules: 'yob' },
      { seed: 'x'.repeat(5000) },
      { rules: 'chess' },
      { cave: 'ring', rooms: 30 },
      { cave: 'random', rooms: 15 },
      { exits: [[1, 1, 1]] },
    ].map((request) => ({ do: 'new', ...request })),
  )
  await ask({ do: 'new', seed: 'hello' })
  await refused({ do: 'debrief' }, { do: 'shoot', path: [] }, { do: 'move', room: 1.5 })
  expect(await ask({ do: 'shoot', path: [7] })).toMatchObject({ outcome: 'won' })
  await refused({ do: 'odds' }, { do: 'hint' }, { do: 'move', room: 7 })
})

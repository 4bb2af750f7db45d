import { Course } from '@shared/games/inside-man/course'
import { deal } from '@shared/games/inside-man/deal'
import { verdictOf } from '@shared/games/inside-man/rules'
import { doubtsOf } from '@shared/games/inside-man/story/argument'
import { pastOf } from '@shared/games/inside-man/story/cast'
import { roleLines } from '@shared/games/inside-man/story/facts'
import { INFORMANTS } from '@shared/games/inside-man/story/informants'
import { wordingsOf } from '@shared/games/inside-man/story/tips'
import { obituariesOf, stakesOf, verdictStoryOf } from '@shared/games/inside-man/story/verdict'
import { expect, test } from 'vitest'
import { informantOf } from '../../support/inside-man-evening'

const cast = { table: 'a table', number: 0, names: ['Ann', 'Bob', 'Cy', 'Di'] }
const [hit, miss] = [7, 3].map((raided) => ({
  rooms: [1, 2, 3, 4, 7],
  tips: cast.names.map(() => ({ rooms: [3, 7], text: '' })),
  raided,
  wumpus: 7,
}))

test.each([
  [[hit], 'Spoil two raids'],
  [[hit, hit], 'Spoil the last raid'],
  [[hit, miss], 'Spoil one more'],
  [[miss, miss], 'You have won'],
  [[hit, miss, hit], 'Don’t get named, and you win'],
  [[hit, hit, hit], 'You have lost'],
])('the bought are told how to pass for honest, and what is left to do: %#', (nights, aim) => {
  const card = roleLines(cast, nights, { seat: 2, bought: [2], wumpus: 7, choices: [] }).join(' ')
  expect(card).toContain(aim)
  expect(card).toContain('three tips all say the same')
})

test.each([
  [[hit, hit, hit], 2, 'clean sweep', 'A clean sweep', 0, 'Captain'],
  [[hit, hit, hit], 1, 'get away with it', 'get away with it', 2, 'Got away with it'],
  [[hit, miss, miss], 2, 'go down fighting', 'goes down fighting', 0, 'Went down fighting'],
  [[miss, miss, miss], 1, 'go down fighting', 'A rout', 0, 'Demoted'],
])('a naming that cannot change who wins has a stake: %#', (nights, named, stake, honour, seat, title) => {
  const ending = { ...verdictOf(nights, [named], [2]), bought: [2] }
  expect(stakesOf(nights)).toContain(stake)
  expect(verdictStoryOf(cast, nights, ending).honour).toContain(honour)
  expect(obituariesOf(cast, nights, ending)[seat]).toContain(title)
})

test('the host names every room that is next best, and all who rule it out', () => {
  const tips = [
    [2, 3],
    [3, 6],
    [2, 5, 15],
    [2, 6],
  ]
  const doubts = doubtsOf(cast, { rooms: [2, 3, 5, 6, 15], tips }, [])
  expect(doubts.slice(0, 3).map(({ text }) => text)).toEqual([
    'The tips favour 2. Next come 3 and 6.',
    'It’s 2, unless Cy and Di are both wrong. Then it’s 3.',
    'It’s 2, unless Ann and Cy are both wrong. Then it’s 6.',
  ])
})

test.each([
  [
    [
      [2, 3],
      [2, 5],
      [3, 6],
      [2, 3],
    ],
    '2 or 3? It’s Bob against Cy.',
  ],
  [
    [
      [2, 3],
      [2, 5],
      [2, 6],
      [2, 15],
    ],
    'Everything points to 2.',
  ],
  [
    [
      [2, 3],
      [2, 5],
      [2, 3],
      [2, 3],
    ],
    'It’s 2, unless Bob is lying. Then it’s 3.',
  ],
])('the host says whose word the night hangs on: %#', (tips, text) => {
  expect(doubtsOf(cast, { rooms: [2, 3, 5, 6, 15], tips }, [])[0].text).toBe(text)
})

test('the host asks no question twice in a match', () => {
  const board = {
    rooms: [2, 3, 5, 6, 15],
    tips: [
      [2, 5],
      [2, 6],
      [3, 15],
      [3, 5],
    ],
  }
  const past = [hit, hit].map(pastOf)
  const questions = [0, 1, 2]
    .flatMap((night) => doubtsOf(cast, board, past.slice(0, night)))
    .flatMap(({ text }) => /^\w+, (.*)/.exec(text)?.[1] ?? [])
  expect(new Set(questions).size).toBe(12)
})

test.each([4, 8])('a table of %i is offered no informant twice until they run out', (seats) => {
  const matches = Math.floor(INFORMANTS.length / (9 * seats))
  const offered = Array.from({ length: matches }, (_, number) => {
    const course = new Course(deal(`${number}`, seats), seats)
    return [0, 1, 2].map((night) => wordingsOf({ ...cast, number }, `${number}`, course, night))
  }).flat(3)
  expect(new Set(offered.map(informantOf)).size).toBe(9 * seats * matches)
})

import { campaignCaseText } from '@shared/games/cold/campaign/case-files'
import { CASE_NUMBERS, chapterIndexOf, CHAPTERS, titleOf } from '@shared/games/cold/campaign/chapters'
import { distancesFrom } from '@shared/cave/cave'
import { readColdCaseFile } from '@shared/games/cold/case-file'
import { districtOf } from '@shared/games/cold/cold-case'
import { deepestOf, solve } from '@shared/games/cold/solution'
import { describe, expect, test } from 'vitest'
import { valueOf } from '../../support/cases'

/** The deepest breakthrough of each case, a chapter to a group. */
const DEPTHS = [...'111111 222222 233333 333333 343444'.replaceAll(' ', '')].map(Number)

const files = await Promise.all(
  CASE_NUMBERS.map(async (number) => {
    const text = valueOf(await campaignCaseText(number))
    const coldCase = valueOf(readColdCaseFile(text))
    return { number, text, coldCase, solution: solve(coldCase) }
  }),
)

const NUMBER_WORDS = ['none', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine']
const KIND_WORDS = { pit: /floor/i, bats: /\bvans?\b/i, empty: /empty|safe/i, wumpus: /\bhe[ ’]/i }
const NOUGHT = /\b(no|not|none|never)\b/i

/** What is wrong with a witness's words, as far as their numbers and nouns can show. */
function misstatements({ room, about, kind, count, rooms, words }, cave) {
  const far = about === 'distance'
  const figure = far ? distancesFrom(cave, room).get(rooms[0]) : count
  const spoken = words
    .toLowerCase()
    .match(/[a-z]+/g)
    .map((word) => NUMBER_WORDS.indexOf(word))
  const allowed = [-1, figure, !far && rooms.length, about === 'nearby' && 2]
  const placesHim = kind === 'wumpus' && !far && !NOUGHT.test(words)
  const givesFigure = figure === 0 ? NOUGHT.test(words) : spoken.includes(figure) || placesHim
  // A beat is named whole, or by its two ends.
  const named = `${[...new Set(words.match(/\d+/g))]}`
  const namings = about === 'beat' ? ['', `${rooms}`, `${rooms[0]},${rooms.at(-1)}`] : ['']
  // "From 17 to 19" sounds like 17, 18 and 19, unless it is said to be a way round.
  const soundsLikeRange =
    named === namings[2] && Math.abs(rooms[0] - rooms.at(-1)) <= 5 && !/round|beat/i.test(words)
  const isRange = rooms.every((each, at) => at === 0 || Math.abs(each - rooms[at - 1]) === 1)
  return [
    soundsLikeRange && !isRange && 'sounds like a range',
    !givesFigure && `does not say ${figure}`,
    spoken.some((number) => !allowed.includes(number)) && 'says another number',
    !(far ? /alleys/i : KIND_WORDS[kind]).test(words) && `does not speak of ${kind}`,
    about === 'nearby' && !/within two alleys/i.test(words) && 'does not say how near',
    !namings.includes(named) && 'names other rooms',
  ].filter(Boolean)
}

describe.each(files)('case $number', ({ number, text, coldCase, solution }) => {
  test('has its title, its prose and its idea', () => {
    expect(coldCase.title).toBe(titleOf(number))
    expect(text).toMatch(/^# The idea: \S/)
    expect(coldCase.briefing.length).toBeGreaterThan(100)
    expect(coldCase.ending.length).toBeGreaterThan(80)
  })

  test('is at its intended depth, and its solution meets every witness', () => {
    expect(deepestOf(solution)).toBe(DEPTHS[number - 1])
    expect(coldCase.witnesses.filter(({ room }) => !solution.visited.includes(room))).toEqual([])
  })

  test('has witnesses whose words agree with their clues', () => {
    const { cave } = districtOf(coldCase)
    const faults = coldCase.witnesses.flatMap((witness) =>
      misstatements(witness, cave).map((fault) => `${witness.name} in ${witness.room} ${fault}`),
    )
    expect(faults).toEqual([])
    expect(new Set(coldCase.witnesses.map(({ name }) => name)).size).toBe(coldCase.witnesses.length)
  })
})

test.each([
  ['Three floors are rotten in 1, 2, 3 and 4.', ['does not say 2', 'says another number']],
  ['Two vans in 1, 2, 3 and 4.', ['does not speak of pit']],
  ['Two floors from 1 to 5.', ['names other rooms']],
])('the check of a witness’s words catches "%s"', (words, faults) => {
  const witness = { room: 9, about: 'beat', kind: 'pit', count: 2, rooms: [1, 2, 3, 4], words }
  expect(misstatements(witness, [])).toEqual(faults)
})

test('each new thing comes in with the case that teaches it', () => {
  const firstWith = (has) => files.find(({ coldCase }) => has(coldCase)).number
  const firstHeard = (says) => firstWith(({ witnesses }) => witnesses.some(says))
  expect({
    witnesses: firstHeard(() => true),
    beats: firstHeard(({ about }) => about === 'beat'),
    vans: firstWith(({ bats }) => bats.length > 0),
    loud: firstWith(({ loud }) => loud.length > 0),
    distance: firstHeard(({ about }) => about === 'distance'),
    empty: firstHeard(({ kind }) => kind === 'empty'),
    nearby: firstHeard(({ about }) => about === 'nearby'),
    cops: firstHeard(({ cop }) => cop),
  }).toEqual({ witnesses: 2, beats: 3, vans: 4, loud: 5, distance: 6, empty: 9, nearby: 11, cops: 19 })
})

test('each chapter takes more reasoning than the one before, and the last case the most', () => {
  const efforts = files.map(({ solution }) =>
    solution.breakthroughs.reduce((sum, { depth }) => sum + depth - 1, 0),
  )
  const chapters = CHAPTERS.map((_, chapter) =>
    efforts.filter((_, index) => chapterIndexOf(index + 1) === chapter).reduce((sum, effort) => sum + effort),
  )
  chapters.slice(1).forEach((effort, before) => expect(effort).toBeGreaterThan(chapters[before]))
  expect(efforts.at(-1)).toBeGreaterThan(Math.max(...efforts.slice(0, -1)))
})

test('it uses many districts, and no case with cops can be closed without listening to them', () => {
  expect(new Set(files.map(({ coldCase }) => coldCase.district)).size).toBeGreaterThanOrEqual(8)
  const copsIn = ({ witnesses }) => witnesses.filter(({ cop }) => cop).map(({ room }) => room)
  const policed = files.map(({ coldCase }) => coldCase).filter((coldCase) => copsIn(coldCase).length > 0)
  expect(policed.length).toBeGreaterThanOrEqual(4)
  for (const coldCase of policed) expect(solve(coldCase, copsIn(coldCase)).solved).toBe(false)
})

test.each([0, 43, 1.5])('there is no case %d', async (number) => {
  expect(await campaignCaseText(number)).toMatchObject({
    ok: false,
    message: expect.stringContaining('1 to 42'),
  })
})

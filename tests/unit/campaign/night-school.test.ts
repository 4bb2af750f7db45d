import { distancesFrom } from '@shared/cave/cave'
import { campaignCaseText } from '@shared/games/cold/campaign/case-files'
import { fileTitleOf, LESSON_NUMBERS } from '@shared/games/cold/campaign/night-school'
import { readColdCaseFile } from '@shared/games/cold/case-file'
import { districtOf } from '@shared/games/cold/cold-case'
import { familyOf } from '@shared/games/cold/forms/forms'
import { keysOf } from '@shared/games/cold/prover/keys'
import { solve } from '@shared/games/cold/solution'
import { describe, expect, test } from 'vitest'
import { valueOf } from '../../support/cases'
import { hintsThrough } from '../../support/cold-checks'

const FAMILIES = ['bound', 'parity', 'order', 'comparison', 'where', 'habit']

/** What each is built round, and the technique that some breakthrough cannot be made without. */
const SYLLABUS = {
  31: { forms: ['at-least', 'at-most'], technique: 'squeeze' },
  32: { forms: ['odd'], technique: 'parity' },
  33: { forms: ['together'], technique: 'line-up' },
  34: { forms: ['apart'], technique: 'line-up' },
  35: { forms: ['more'], technique: 'scales' },
  36: { families: ['where'], technique: 'net' },
  37: { forms: ['habit'], technique: 'habit' },
  38: { forms: ['habit'], technique: 'either-way' },
  39: { law: 'vans-apart', technique: 'by-law' },
  40: { law: 'floors-in-pairs', technique: 'by-law' },
  41: { law: 'floor-on-every-block', families: FAMILIES, technique: 'by-law' },
  42: { law: 'floors-in-pairs', families: FAMILIES, technique: 'by-law' },
}

const files = await Promise.all(
  LESSON_NUMBERS.map(async (number) => {
    const text = valueOf(await campaignCaseText(number))
    return { number, text, coldCase: valueOf(readColdCaseFile(text)), ...SYLLABUS[number] }
  }),
)

const NUMBER_WORDS = ['no|not|never', 'one', 'two', 'three', 'four', 'five', 'six']
const KIND_WORDS = { pit: 'floor', bats: '\\bvan', empty: 'empty', wumpus: '\\bhe\\b|alleys' }
const FORM_WORDS = {
  'at-least': 'at least',
  'at-most': 'at most',
  odd: '\\bodd\\b',
  even: '\\beven\\b',
  together: 'side by side|in a row',
  apart: 'gap|never one straight after',
  more: 'more.*than',
  habit: 'next door',
}

/** The patterns that a witness's words must all match, to say what his statement does. */
function wordingOf({ room, about, form, kind, count, rooms, nearer, other }, cave) {
  if (nearer) return [`nearer ${nearer[0]} than ${nearer[1]}\\b`]
  const figure = about === 'distance' ? distancesFrom(cave, room).get(rooms[0]) : count
  return [
    KIND_WORDS[kind],
    FORM_WORDS[form],
    figure !== undefined && `\\b(${NUMBER_WORDS[figure]})\\b`,
    other && `${KIND_WORDS[kind]}.*than${other.kind === kind ? '' : `.*${KIND_WORDS[other.kind]}`}`,
    about === 'nearby' && 'within two alleys',
    about === 'block' && 'block',
    // A beat is named whole, or as a round between its two ends.
    about === 'beat' && `\\b${rooms.join('\\D+')}\\b|(?=.*round).*\\b${rooms[0]}\\D+${rooms.at(-1)}\\b`,
  ].filter(Boolean)
}

/** The plainest statement that one of order or comparison implies. */
function plainer(witness) {
  const { form, other, ring, ...rest } = witness
  if (form === 'more') return { ...rest, form: 'at-least', count: 1 }
  return form === 'together' || form === 'apart' ? rest : null
}

describe.each(files)('lesson $number', ({ number, text, coldCase, forms, families, law, technique }) => {
  const { witnesses } = coldCase

  test('has its title, its prose and its idea', () => {
    expect(coldCase.title).toBe(fileTitleOf(number))
    expect(text).toMatch(/^# The idea: \S/)
    expect(coldCase.briefing.length).toBeGreaterThan(100)
    expect(coldCase.ending.length).toBeGreaterThan(80)
    expect(`${coldCase.briefing} ${coldCase.ending}`).not.toMatch(/Lull|coat|peppermint/i)
  })

  test('is closed by its hints without a guess', () => {
    const hints = [...hintsThrough(coldCase)]
    expect(hints.at(-1).outcome).toBe('won')
    expect(hints.filter(({ guesses }) => guesses > 0)).toEqual([])
  })

  test('has what it teaches, and a breakthrough that only its technique makes', () => {
    expect(witnesses.map(({ form }) => form)).toEqual(expect.arrayContaining(forms ?? []))
    expect(witnesses.map(familyOf)).toEqual(expect.arrayContaining(families ?? []))
    expect(coldCase.law).toBe(law)
    const ways = solve(coldCase).breakthroughs.map(({ before, depth }) => [
      ...new Set(keysOf(before, depth).map((key) => key.technique)),
    ])
    expect(ways).toContainEqual([technique])
  })

  test('cannot be solved without any one witness, or without its by-law', () => {
    expect(witnesses.filter(({ room }) => solve(coldCase, [room]).solved)).toEqual([])
    expect(solve({ ...coldCase, law: undefined }).solved).toBe(!law)
  })

  test('has witnesses whose words agree with their clues', () => {
    const { cave } = districtOf(coldCase)
    for (const witness of witnesses)
      for (const pattern of wordingOf(witness, cave)) expect(witness.words).toMatch(new RegExp(pattern, 'i'))
    expect(new Set(witnesses.map(({ name }) => name)).size).toBe(witnesses.length)
  })
})

test('no statement of order or comparison would do as a plain count or bound', () => {
  const solvable = files.flatMap(({ number, coldCase }) =>
    coldCase.witnesses.filter(plainer).map((witness) => {
      const witnesses = coldCase.witnesses.map((each) => (each === witness ? plainer(each) : each))
      return { number, room: witness.room, solved: solve({ ...coldCase, witnesses }).solved }
    }),
  )
  expect(solvable.length).toBeGreaterThan(10)
  expect(solvable.filter(({ solved }) => solved)).toEqual([])
})

test('the first four are on the dodecahedron, and none has the police, whom the story brings in', () => {
  expect(files.slice(0, 4).map(({ coldCase }) => coldCase.district)).toEqual(Array(4).fill('dodecahedron'))
  expect(files.filter(({ coldCase }) => coldCase.witnesses.some(({ cop }) => cop))).toEqual([])
})

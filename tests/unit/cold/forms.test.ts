import { DISTRICTS } from '@shared/cave/district'
import { readColdCaseFile } from '@shared/games/cold/case-file'
import { BIT_OF } from '@shared/games/cold/cells'
import { boughtCopOf, coldCaseSchema, districtOf, kindIn } from '@shared/games/cold/cold-case'
import { enter, startColdCase } from '@shared/games/cold/engine'
import { formOf, FORMS } from '@shared/games/cold/forms/forms'
import { clueStandings, lairsLeft, NO_MARKS } from '@shared/games/cold/marks'
import { solve } from '@shared/games/cold/solution'
import { hintWords } from '@shared/games/cold/story/hints'
import { clueLines, coldMapLines, leadLines } from '@shared/games/cold/story/leads'
import { coldViewOf } from '@shared/games/cold/view'
import { expect, test } from 'vitest'
import { valueOf } from '../../support/cases'
import { hintsThrough } from '../../support/cold-checks'
import { randomMixedCase } from './random-cases'
import { SecondProver } from './second-prover'
import { writeColdCaseFile } from '../../support/write-cold-case'

const RANDOM = Array.from({ length: 250 }, (_, seed) => randomMixedCase(seed))
const SOUND = RANDOM.filter((coldCase) => solve(coldCase).solved)

test('a second prover finds the same breakthroughs with every form and by-law', () => {
  // Few random cases have a breakthrough. These seeds were picked for that.
  for (const coldCase of [3, 418, 490, 504, 539, 542, 609, 696, 787, 846, 893, 916, 931].map((seed) =>
    randomMixedCase(seed),
  )) {
    const { solved, visited, breakthroughs } = solve(coldCase)
    const { cave, blocks } = districtOf(coldCase)
    expect(breakthroughs.length).toBeGreaterThan(0)
    expect({ solved, visited, breakthroughs }).toMatchObject(new SecondProver(coldCase, cave, blocks).solve())
  }
})

test('hints solve cases of every form by true facts, each argued and named', () => {
  for (const coldCase of SOUND) {
    const hints = [...hintsThrough(coldCase)]
    expect(hints.at(-1).outcome).toBe('won')
    for (const { state, hint, guesses } of hints) {
      expect(guesses).toBe(0)
      expect(
        Object.values(hintWords(coldViewOf(state), hint))
          .flat()
          .join(' '),
      ).not.toMatch(/undefined|NaN|null|elimination|\s[.,]|\s\s|\.\./)
      for (const { facts, technique } of hint.steps) {
        expect(hint.technique).toBe(technique)
        for (const fact of facts)
          expect(
            'cop' in fact ? boughtCopOf(coldCase) === fact.cop : kindIn(coldCase, fact.room) === fact.kind,
          ).toBe(fact.bought ?? fact.holds)
      }
    }
  }
})

test('every form comes back whole from a case file, and from a saved case', () => {
  const forms = new Set(
    SOUND.flatMap(({ witnesses, law }) => [law && 'by-law', ...witnesses.map(({ form = 'count' }) => form)]),
  )
  expect([...forms]).toEqual(expect.arrayContaining(Object.keys(FORMS)))
  for (const { grade, ...coldCase } of SOUND) {
    expect(valueOf(readColdCaseFile(writeColdCaseFile(coldCase)))).toMatchObject(coldCase)
    expect(coldCaseSchema.parse(JSON.parse(JSON.stringify({ grade, ...coldCase })))).toEqual({
      grade,
      ...coldCase,
    })
  }
})

const fileWith = (statement, law = '') => `version: 1
district: dodecahedron
start: 1
wumpus: 4
floors: 12, 13, 17
vans: 20
${law}
witnesses:
  - room: 1
    ${statement.replaceAll('; ', '\n    ')}
`

test.each([
  ['block: 12 13 14; floors: At Least two', { form: 'at-least', count: 2 }],
  ['block: 12 13 14; floors: 2+', { form: 'at-least', count: 2 }],
  ['block: 12 13 14; vans: at-most 1', { form: 'at-most', kind: 'bats', count: 1 }],
  ['block: 12 13 14; floors: exactly 2', { count: 2 }],
  ['block: 12 13 14; floors: Even.', { form: 'even' }],
  ['block: 12 13 14; floors: two, side by side', { form: 'together', count: 2, ring: true }],
  ['beat: 13 20 16 17; floors: 2 not together', { form: 'apart', count: 2, ring: false }],
  ['beat: 12 13 20; floors: more than Vans', { form: 'more', other: { kind: 'bats', rooms: [12, 13, 20] } }],
  ['beat: 12 13 20; floors: more than on the beat 16-17-18', { other: { kind: 'pit', rooms: [16, 17, 18] } }],
  ['habit: yes; vans: none', { form: 'habit', kind: 'bats', count: 0 }],
  ['habit:; empty: exactly 3', { form: 'habit', kind: 'empty', count: 3 }],
  ['nearer: to 5 than to 20', { kind: 'wumpus', nearer: [5, 20] }],
])('a case file reads "%s"', (statement, witness) => {
  expect(valueOf(readColdCaseFile(fileWith(statement))).witnesses[0]).toMatchObject(witness)
})

test.each([
  ['block: 12 13 14; floors: odd', '', /Line 11: .*false: .* 2 \(13 and 12\) hold/],
  ['block: 12 13 14; floors: more than 1', '', /Line 11: .*write "at least"/],
  ['block: 12 13 14; floors: quite a few', '', /Line 11: .*not an amount/],
  ['block: 12 13 14; floors: 1 together', '', /Line 11: .*2 or more/],
  ['block: 12 13 14; floors: more than floors', '', /Line 11: Nothing is more/],
  ['block: 12 13 14; wumpus: odd', '', /Line 11: .*only one Wumpus/],
  ['nearby: yes; floors: 2 apart', '', /Line 11: .*only of beat or block/],
  ['habit: yes; floors: at most 1', '', /Line 11: .*only of/],
  ['habit: yes; floors: 1; cop: yes', '', /cannot come from a cop/],
  ['nearer: 20 than 5', '', /Line 10: .*false: the Wumpus is 4 alleys from 20 and 1 alley from 5/],
  ['nearer: 5 than 99', '', /Line 10: There is no room 99/],
  ['distance: 2', 'By-law: Floors in pairs', /Line 7: The by-law says .* 1 \(17\) holds/],
  ['distance: 2', 'by-law: no parking', /Line 7: .*not a by-law/],
])('a case file is refused for "%s" %s', (statement, law, cause) => {
  expect(readColdCaseFile(fileWith(statement, law)).message).toMatch(cause)
})

test('each lesson’s first picture fits its example, and its second does not', () => {
  const examples = {
    'at-least': { kind: 'bats', count: 1 },
    'at-most': { kind: 'pit', count: 1 },
    odd: { kind: 'pit' },
    even: { kind: 'pit' },
    together: { kind: 'pit', count: 2, ring: true },
    apart: { kind: 'bats', count: 2, ring: true },
    more: { kind: 'bats' },
  }
  for (const [form, example] of Object.entries(examples)) {
    const { fits, breaks } = FORMS[form].lesson({ form }).picture
    const rooms = fits.map((_, index) => index + 1)
    const statement = { form, rooms, other: { kind: 'pit', rooms }, ...example }
    const [only] = formOf(statement).tests(statement, DISTRICTS.dodecahedron)
    expect([fits, breaks].map((kinds) => only.canHold([0, ...kinds.map((kind) => BIT_OF[kind])]))).toEqual([
      true,
      false,
    ])
  }
})

test('a statement is open, used up or broken by the marks, which also close the net', () => {
  const viewOf = (statement, law) =>
    coldViewOf(enter(startColdCase(valueOf(readColdCaseFile(fileWith(statement, law)))), 1))
  const standing = (view, called, crossed = {}, id = view.clues.length) =>
    clueStandings(view, { ...NO_MARKS, called, crossed })[id]

  const order = viewOf('block: 12 13 14; floors: 2 together')
  expect(standing(order, { 12: 'pit' })).toMatchObject({
    status: 'open',
    full: false,
    rest: 'one more rotten floor among 3, 13 and 14, side by side with 12',
  })
  expect(standing(viewOf('beat: 3 12 13 14 15; floors: 2 together'), { 13: 'empty' }).rest).toBe(
    'two rotten floors, side by side, among 3–12 and 14–15',
  )
  expect(standing(order, { 13: 'empty', 2: 'empty' }).rest).toMatch(
    /among (14 and (3–12|12–3)|(3–12|12–3) and 14)$/,
  )
  expect(standing(order, { 12: 'pit', 13: 'pit' })).toMatchObject({ status: 'open', full: true })
  expect(standing(order, { 12: 'pit', 14: 'pit' }).status).toBe('contradicted')
  expect(standing(viewOf('block: 12 13 14; floors: at least 1'), { 12: 'pit' }).status).toBe('used')

  const scales = viewOf('beat: 12 13 20; floors: more than on the beat 16-17-18')
  expect(standing(scales, { 12: 'pit', 16: 'empty', 17: 'pit', 18: 'empty' }).rest).toBe(
    'at least one more rotten floor among 13 and 20',
  )
  expect(standing(scales, { 12: 'pit', 13: 'pit', 20: 'bats' }).rest).toBe(
    'at most one rotten floor among 16, 17 and 18',
  )
  expect(standing(scales, { 12: 'pit', 13: 'pit', 20: 'bats', 17: 'pit' }).rest).toBe(
    'no more rotten floors among 16 and 18',
  )

  const habit = viewOf('habit: yes; vans: 0', 'by-law: vans-apart')
  expect(standing(habit, { 4: 'wumpus' }).status).toBe('open')
  expect(standing(habit, { 4: 'wumpus', 3: 'bats' }).status).toBe('contradicted')
  expect(standing(habit, { 19: 'bats', 20: 'bats' }, {}, 5).status).toBe('contradicted')

  const nearer = viewOf('nearer: 10 than 1')
  expect(lairsLeft(nearer, { ...NO_MARKS, crossed: { 10: ['wumpus'] } })).toEqual(
    nearer.clues.at(-1).rooms.filter((room) => room !== 10),
  )
  expect(lairsLeft(nearer, { ...NO_MARKS, called: { 4: 'wumpus' } })).toEqual([4])
})

test('the lines of text say what the drawing shows of blocks, comparisons and by-laws', () => {
  const viewUnder = (wanted) => coldViewOf(startColdCase(RANDOM.find(({ law }) => law === wanted)))
  const lookAt = (view, called) => leadLines(view, { ...NO_MARKS, called }).map(({ text }) => text)

  const view = viewUnder('floor-on-every-block')
  const { blocks } = view.district
  for (const block of blocks) expect(coldMapLines(view, NO_MARKS).at(-1)).toContain(block.join('–'))
  const [last, ...safe] = blocks.find(
    (block) => !block.some((room) => [view.room, ...view.exits].includes(room)),
  )
  const cleared = Object.fromEntries(safe.map((room) => [room, 'empty']))
  expect(lookAt(view, cleared)[0]).toContain(`a floor in ${last};`)
  expect(lookAt(view, { ...cleared, [last]: 'pit' })[0]).not.toContain(`a floor in ${last};`)
  expect(clueLines(view, [last])).toContain('By-law: Every block has at least one rotten floor.')

  const apart = viewUnder('vans-apart')
  const far = apart.district.cave.findIndex((exits, index) => ![index + 1, ...exits].includes(apart.room)) + 1
  expect(lookAt(apart, { [far]: 'bats', [apart.district.cave[far - 1][0]]: 'bats' })).toContainEqual(
    expect.stringMatching(new RegExp(`^Your marks go against this among .*\\b${far}\\b.* By-law`)),
  )

  const [rooms, others] = blocks
  const other = { kind: 'pit', rooms: others }
  const more = {
    id: 1,
    source: 'witness',
    about: 'block',
    at: view.room,
    form: 'more',
    kind: 'pit',
    rooms,
    other,
  }
  const only = others.find((room) => !rooms.includes(room) && room !== view.room)
  const witnesses = [{ room: view.room, clue: 1, cop: false, name: 'Pym' }]
  expect(clueLines({ ...view, clues: [more], witnesses }, [only])).toEqual([expect.stringMatching(/^Pym/)])
})

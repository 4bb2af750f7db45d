import { LARGEST_COLD_CASE_FILE, readColdCaseFile, writeColdCaseFile } from '@shared/games/cold/case-file'
import { coldCaseSchema } from '@shared/games/cold/cold-case'
import { dealColdCase } from '@shared/games/cold/deal'
import { DISTRICT_NAMES, DISTRICTS } from '@shared/cave/district'
import { GRADES } from '@shared/games/cold/terms'
import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { valueOf } from '../../support/cases'

const MANUAL = readFileSync('docs/writing-cases.md', 'utf8')
const [EXAMPLE, BARE] = [...MANUAL.matchAll(/```yaml\n([^`]*)```/g)].map(([, text]) => text)
const CASE = valueOf(readColdCaseFile(EXAMPLE))

function edited(from, to) {
  expect(EXAMPLE).toMatch(from)
  return readColdCaseFile(EXAMPLE.replace(from, to))
}

test('a case comes back whole from the file that is written for it', () => {
  const own = { ...CASE, district: DISTRICTS['tanners-yard'].cave, briefing: 'One: #1.\n"Two."' }
  for (const coldCase of [CASE, ...GRADES.map((grade) => dealColdCase('file', grade))])
    expect(valueOf(readColdCaseFile(writeColdCaseFile(coldCase)))).toEqual(coldCase)
  const back = valueOf(readColdCaseFile(writeColdCaseFile(own)))
  expect(back).toMatchObject({ district: own.district, briefing: own.briefing, grade: 2 })
  expect(coldCaseSchema.parse(back)).toEqual(back)
})

test.each(DISTRICT_NAMES)('the manual lists %s, and its bare case can be played there', (name) => {
  expect(MANUAL).toContain(`\`${name}\` (${DISTRICTS[name].cave.length})`)
  expect(readColdCaseFile(BARE.replace('gasworks', DISTRICTS[name].title))).toMatchObject({
    value: { district: name },
  })
})

test.each([
  [/\n/g, '\r\n'],
  [/^/, '\uFEFF---\n'],
  [/[^]+/, '```yaml\n$&```\n'],
  [/^( {2})+/gm, (indent) => '\t'.repeat(indent.length / 2)],
  [/: /g, ':\u00A0'],
  ['floors: [1, 2, 5]', 'Rotten Floors: 1; 2 and 5'],
  ['vans: [14]', 'VANS: 14.0'],
  ['loud: [4, 8]', 'loud:\n  - 4\n  - "8"'],
  ['tanners-yard', "TANNER'S YARD"],
  ['[2, 1, 5, 12, 13]', '2-1 -> 5 to 12 → 13'],
  ['floors: 3', 'floors: Three\n    cop: No'],
  ['[1, 5, 12, 13, 6]', '13 1 5'],
])('%s written as %j reads the same', (from, to) => expect(valueOf(edited(from, to))).toEqual(CASE))

test.each(
  [
    [
      'floors: 3',
      'floors: 2',
      /^Line 16: The statement in room 12 is false: of 2, 1, 5, 12 and 13, 3 \(2, 1 and 5\) hold/,
    ],
    ['distance: 3', 'distance: 2', /^Line 20: .* the Wumpus is 3 alleys from there/],
    ['distance: 3', 'distance: 9', /^Line 20: No room is at that distance/],
    ['[2, 1, 5, 12, 13]', '[2, 5, 12]', /^Line 15: .* none runs from 2 to 5/],
    ['[1, 5, 12, 13, 6]', '[1, 5, 9]', /^Line 24: No block has all of/],
    ['room: 11', 'room: 14', /^Line 18: Room 14 holds a van/],
    ['room: 11', 'room: 12', /^Line 18: Room 12 has a witness already/],
    ['empty: 3', 'empty: 3\n    cop: yes', /^Line 22: Every cop tells the truth/],
    ['empty: 3', 'empty: 3\n    vans: 0', /^Line 22: A witness counts just one/],
    ['vans: [14]', 'vans: [14, 5]', /^Line 10: Room 5 holds a rotten floor/],
    ['vans: [14]', 'vans: 13-14', /^Line 10: .* two rooms or a range/],
    ['vans: [14]', 'vanns: 14', /^Line 10: "vanns" is not a key/],
    ['vans: [14]', 'vans: 14\nbats: 13', /^Line 11: .* already given on line 10/],
    [/[^]+/, '', /^Line 1: The file is empty/],
    ['start: 12', 'start: 99', /^Line 7: There is no room 99/],
    ['start: 12\n', '', /needs a line such as "start: 1"/],
    ['tanners-yard', 'soho', /^Line 6: "soho" is not a district/],
    ['Five doors', 'Listen: five doors', /^Line 17: This is not valid YAML/],
    ['Five doors', 'Door #5', /^Line 17: A # starts a comment/],
    ['Old Garrity', 'x'.repeat(61), /^Line 14: "name" has at most 60/],
    ['version: 1', 'version: 2\nweather: wet', /newer release/],
    ['loud: [4, 8]', 'loud: [4, 8, 12]', /^A guess is needed after room 12\. The clues do not prove .*11/],
    ['[14]', '['.repeat(50_000), /^Line 10: This is nested/],
    [/$/, '#'.repeat(LARGEST_COLD_CASE_FILE), /over the limit of 128 KiB/],
  ].map(([from, to, message]) => ({ from, to, message })),
)('a bad file is told $message', ({ from, to, message }) => expect(edited(from, to).message).toMatch(message))

test('no damage to a file makes the reader throw, or let through a case that could not be saved', () => {
  const scrap = fc.constantFrom(
    '',
    '\n',
    ':',
    '- ',
    '[',
    '}',
    '*a',
    '&a ',
    '!!int ',
    '? ',
    '0',
    '\u001b',
    '|',
    '"',
    '~',
    '---\n',
  )
  fc.assert(
    fc.property(fc.nat(EXAMPLE.length), fc.nat(30), scrap, (at, cut, added) => {
      const read = readColdCaseFile(EXAMPLE.slice(0, at) + added + EXAMPLE.slice(at + cut))
      if (read.ok) expect(coldCaseSchema.parse(read.value)).toEqual(read.value)
      else expect(read.message).toMatch(/^(Line \d+: |A guess is needed|It comes from a newer)/)
    }),
    { numRuns: 300 },
  )
})

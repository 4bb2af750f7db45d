import { LARGEST_COLD_CASE_FILE, readColdCaseFile, remarksOnCaseFile } from '@shared/games/cold/case-file'
import { coldCaseSchema } from '@shared/games/cold/cold-case'
import { dealColdCase } from '@shared/games/cold/deal'
import { DISTRICT_NAMES, DISTRICTS } from '@shared/cave/district'
import { GRADES } from '@shared/games/cold/terms'
import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { valueOf } from '../../support/cases'
import { writeColdCaseFile } from '../../support/write-cold-case'

const MANUAL = readFileSync('docs/writing-cases.md', 'utf8')
const [EXAMPLE] = [...MANUAL.matchAll(/```yaml\n([^`]*)```/g)].map(([, text]) => text)
const BARE =
  'version: 1\ndistrict: gasworks\nstart: 1\nwumpus: 2\nwitnesses: { room: 1, beat: [2, 3, 4], wumpus: yes }'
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

test.each(DISTRICT_NAMES)('the manual lists %s, and a bare case can be played there', (name) => {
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
  [/- room/g, '-\troom'],
  [/^ {2}- |^ {4}/gm, (indent) => (indent.includes('-') ? '\t-\t' : '\t\t')],
  [/^ {2}- |^ {4}/gm, (indent) => (indent.includes('-') ? '  -\t' : '\t')],
  [/^ {2}- /gm, '-\t'],
  [/^ {2}- |^ {4}/gm, (indent) => (indent.includes('-') ? '-\t' : ' '.repeat(8))],
  [/says: (.*)/g, 'says: “$1”'],
  [/^(?!briefing| {2}[ST]).+/gm, '$& # a remark'],
  [/^(?!briefing| {2}[ST]).+/gm, '$&  # 2 were too many'],
  [/says: .*/g, '$& #todo'],
  [/says: .*/g, '$&\n    #3 is next\n      # and a remark'],
  ['vans: [14]', 'vans: [14] #13'],
  ['vans: [14]', 'vans: 14 #13 was too easy'],
  ['vans: [14]', 'vans: !!int 14'],
  ['loud: [4, 8]', 'loud: # 2 of them\n  - 4 # 1 alley off\n  #- 9\n  - 8'],
  ['loud: [4, 8]', 'loud: [\n  4, # 1 alley off\n  8 ]'],
  ['Old Garrity', 'Old Garrity # 1st witness'],
])('%s written as %j reads the same', (from, to) => expect(valueOf(edited(from, to))).toEqual(CASE))

test.each([
  ['“Listen: five doors, #9 too.”', 'Listen: five doors, #9 too.'],
  ['“Listen: five doors,\n      and look at this: three.”', 'Listen: five doors, and look at this: three.'],
  ['“Listen: five,” he said.', '“Listen: five,” he said.'],
  ['‘Listen: it’s five.’', '‘Listen: it’s five.’'],
  ['„Hör zu: fünf.“', '„Hör zu: fünf.“'],
  ['"Crate # 9: empty" # 9', 'Crate # 9: empty'],
  ['>\n      # 9: “a: b”\n      -\t#B12', '# 9: “a: b” - #B12'],
  ['’Tis No.#9', '’Tis No.#9'],
  ['# to be written', undefined],
])('says: %j is kept whole', (written, words) =>
  expect(valueOf(edited(/Five doors.*/, written)).witnesses[0].words).toBe(words),
)

test.each([
  ...[
    'Five doors # say why',
    'Crate # 9 was empty',
    'In locker #B12, soaked',
    'It was gone. # 9 was empty.',
    'Dial # and wait.',
    'Tagged #evidence by the desk',
  ].map((words) => [/Five doors.*/, words, 17]),
  [/Five doors.*/, 'It was in\n      crate # 9', 18],
  [/briefing: >\n.*\n.*/, 'briefing: Crate # 9 was empty', 3],
  [/title: .*/, 'title: Press # twice', 2],
  ['Old Garrity', 'Agent # 9', 14],
])('%s written as %j opens without the comment, and the writer is told', (from, to, line) => {
  expect(valueOf(edited(from, to))).toEqual(valueOf(edited(from, to.replace(/ #.*/, ''))))
  expect(remarksOnCaseFile(EXAMPLE.replace(from, to))).toEqual([
    expect.stringMatching(`^Line ${line}: "#.*" is a comment`),
  ])
})

test('nobody is told of a comment that is plainly one', () =>
  expect(remarksOnCaseFile(EXAMPLE.replace(/^(title|start): .*/gm, '$&  # for now'))).toEqual([]))

test.each([
  ['>= 3', 'at least 3'],
  ['>=3', 'at least 3'],
  ['≥ 3', 'at least 3'],
  ['<= 9', 'at most 9'],
])('a count of %s is %s', (signs, words) => {
  const witness = (amount) =>
    BARE.replace(/{ (.*) }/, `\n  - { $1 }\n  - room: 9\n    nearby: yes\n    empty: ${amount}`)
  expect(valueOf(readColdCaseFile(witness(signs)))).toEqual(valueOf(readColdCaseFile(witness(words))))
})

test.each(
  [
    ...['#14', '# 14', '#14 (the dock)', '# room 14', '[#14]', '[ #14 ]'].map((vans) => [
      'vans: [14]',
      `vans: ${vans}`,
      /^Line 10: A # starts a comment/,
    ]),
    ...['#4, #8', '4, #8', '4 #8', '4 and # 8', '[4, #8]', '#4,\n  8'].map((loud) => [
      '[4, 8]',
      loud,
      /^Line 11: A # starts a comment/,
    ]),
    ['[4, 8]', '\n  - #4\n  - 8', /^Line 12: A # starts a comment, which would leave out "#4"/],
    ['[2, 1, 5, 12, 13]', '2 to 1 to 5 to #12', /^Line 15: A # starts a comment/],
    ['start: 12', 'start: #12', /^Line 7: A # starts a comment/],
    [/Five doors.*/, '#9 was empty', /^Line 17: A # starts a comment, which would cut/],
    [/Five doors.*/, 'It was in crate\n      #9, soaked', /^Line 18: A # starts a comment/],
    ...['> 2', '<4'].map((amount) => ['floors: 3', `floors: ${amount}`, /^Line 16: .* is not an amount/]),
    ['Five doors', "'Tis five doors", /^Line 17: Text that starts with ' must end with it/],
    ['Five doors', "'Tis Joe's five doors", /^Line 17: Text that starts with '/],
    ['Five doors', '"Five doors', /^Line 17: Text that starts with "/],
    ['Five doors', '"Five," he said. Doors', /^Line 17: Text that starts with "/],
    ["The Tanner's", "'Tis the Tanners", /^Line 2: Text that starts with '/],
    ['Five doors', '!Cinco! doors', /^Line 17: YAML/],
    ['Five doors', '&c five doors', /^Line 17: YAML would drop the word that starts with &/],
    ['Five doors', '*sighs* Five doors', /^Line 17: YAML gives this first sign a meaning/],
    ['Five doors', '> Five doors', /^Line 17: Text goes on the lines below/],
    [/Five doors.*/, '[Nods]', /^Line 17: "says" takes plain text/],
    ['vans: [14]', 'vans: !14', /^Line 10: YAML would drop/],
    ['vans: [14]', 'vans: &14', /^Line 10: YAML would drop/],
    ['vans: [14]', 'vans: [14', /^Line 10: This \[ is never closed/],
    ['vans: [14]', 'vans:14', /^Line 10: A key’s colon needs a space/],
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
    ['Five doors', 'Listen: five doors', /^Line 17: A colon would start a new key/],
    ['Five doors', 'Door #5', /^Line 17: A # starts a comment/],
    ['Old Garrity', 'x'.repeat(61), /^Line 14: "name" has at most 60/],
    ['version: 1', 'version: 2\nweather: wet', /newer release/],
    ['loud: [4, 8]', 'loud: [4, 8, 12]', /^A guess is needed after room 12\. The clues do not prove .*11/],
    ['[14]', '['.repeat(50_000), /^Line 10: This is nested/],
    [/$/, '#'.repeat(LARGEST_COLD_CASE_FILE), /over the limit of 128 KiB/],
  ].map(([from, to, message]) => ({ from, to, message })),
)('a bad file is told $message', ({ from, to, message }) => expect(edited(from, to).message).toMatch(message))

test('a refusal names the file', () => {
  expect(readColdCaseFile('', 'fog\u001b.yaml').message).toMatch(/^fog\uFFFD\.yaml is not sound\. Line 1: /)
  expect(readColdCaseFile('version: 2', 'fog.yaml').message).toMatch(/^Cannot open fog\.yaml\. It comes from/)
})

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
    ' #',
    '“',
    '\t',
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

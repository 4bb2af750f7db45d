import { CLASSIC_COMMANDS } from '@shared/games/classic/commands'
import { readTypedLine, wordsOf } from '@shared/words/typed-line'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { move, shoot } from '../../support/cases'

const numbered = { exits: [2, 5, 6], exitNames: null }
const named = { exits: [20, 2, 11], exitNames: ['right', 'left', 'back'] }

test.each([
  ...[
    'm 5',
    'M5',
    '  move\t5 \r',
    '5',
    'go 05',
    'Walk to 5',
    'go into room 5',
    'm, 5.',
    'ｍ ５',
    'm ۵',
    'm٥',
    '५',
    'm 𝟓',
    '\u200fm\u200b 5',
  ].map((line) => [line, move(5)]),
  ...[
    's 5 4 3',
    'S 5,4,3',
    'shoot 5, 4 , 3',
    's5;4;3',
    's 5-4-3',
    's 5 -> 4 -> 3',
    'fire: 5 4 3',
    'shoot through 5, then 4 and 3',
    's ۵،۴،۳',
  ].map((line) => [line, shoot(5, 4, 3)]),
  [' MAP ', { do: 'map', words: [] }],
  ['D', { do: 'peek', words: [] }],
  ['next', { do: 'quick-case', words: [] }],
  ['today', { do: 'daily-case', words: [] }],
  ['  ', { do: 'nothing' }],
])('%j is understood', (line, command) => {
  expect(readTypedLine(line, numbered, CLASSIC_COMMANDS)).toEqual({ ok: true, value: command })
})

test.each([
  ['r', move(20)],
  ['L', move(2)],
  ['m back', move(11)],
  ['s r', shoot(20)],
  ['Shoot Left', shoot(2)],
  ['m 11', move(11)],
])('%j is understood where exits have names', (line, command) =>
  expect(readTypedLine(line, named, CLASSIC_COMMANDS)).toEqual({ ok: true, value: command }),
)

test.each([
  ['dance', /"dance" is not a command/],
  ['r', /not a command/],
  ['m', /Say where/],
  ['fire at', /Say where/],
  ['m five', /"five" is not a room/],
  ['s 5.4', /"5.4" is not a room/],
  ['5 4', /one room at a time/],
  ['map 5', /takes nothing/],
  ['m'.repeat(1001), /at most 1000/],
])('a bad line says why (%#)', (line, reason) => {
  expect(readTypedLine(line, numbered, CLASSIC_COMMANDS).message).toMatch(reason)
})

test('the digits of every script that the platform can count in are understood', () => {
  for (const numberingSystem of Intl.supportedValuesOf('numberingSystem')) {
    const digits = new Intl.NumberFormat('en', { numberingSystem, useGrouping: false }).format(1234567890)
    if (/^\p{Nd}+$/u.test(digits)) expect(wordsOf(digits), numberingSystem).toEqual(['1234567890'])
  }
})

test('a refusal never repeats a control character', () => {
  const hostile = fc.string({
    unit: fc.constantFrom('m', ' ', '\u001b', '\u0007', '\u202e', '\u009b', '[', '5'),
  })
  fc.assert(
    fc.property(
      hostile,
      (line) => !/[\p{Cc}\u202e]/u.test(readTypedLine(line, numbered, CLASSIC_COMMANDS).message ?? ''),
    ),
  )
})

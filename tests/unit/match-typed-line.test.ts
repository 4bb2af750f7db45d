import { MATCH_KINDS } from '@shared/games'
import { requestSchemaFor } from '@shared/lan/lan-request'
import { readMatchLine as read } from '@shared/lan/session/match-line'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { lanView } from '../support/lan-views'

const readMatchLine = (line, view) => read(line, view, MATCH_KINDS)
const lanRequestSchema = requestSchemaFor(MATCH_KINDS, 'name', [])

const playing = lanView()
const war = lanView({ game: 'turf' })
const lobby = { ...playing, match: null, tables: [{ id: 'first' }, { id: 'second' }] }

test.each([
  [' M7 ', playing, { do: 'move', room: 7 }],
  ['15', playing, { do: 'move', room: 15 }],
  ['S 7, 8,9', playing, { do: 'shoot', path: [7, 8, 9] }],
  ['Rest.', playing, { do: 'rest' }],
  ['rematch', playing, { do: 'ready' }],
  ['unready', playing, { do: 'ready', ready: false }],
  ['be mob boss', playing, { do: 'sit', table: 'first', species: 'wumpus' }],
  ['unbot', playing, { do: 'unbot', id: 'sal' }],
  ['bot HARD, wumpus', playing, { do: 'bot', species: 'wumpus', level: 'hard' }],
  ['practice fast easy detective', lobby, { do: 'practice', species: 'human', level: 'easy', pace: 'fast' }],
  [
    'practice Turf War 3 mob medium',
    lobby,
    { do: 'practice', game: 'turf', aSide: 3, species: 'wumpus', level: 'medium' },
  ],
  ['open turf', lobby, { do: 'open', game: 'turf' }],
  ['length 90', war, { do: 'terms', seconds: 90 }],
  ['series', playing, { do: 'terms', firstTo: 3 }],
  ['C', war, { do: 'collect' }],
  ['p12', war, { do: 'point', room: 12 }],
  ['say Help!', war, { do: 'say', remark: 'help' }],
  ['join 2 boss', lobby, { do: 'sit', table: 'second', species: 'wumpus' }],
  ['watch', { ...playing, match: null }, { do: 'watch', table: 'first' }],
])('"%s" is a request', (line, view, request) => {
  expect(readMatchLine(line, view)).toEqual({ ok: true, value: { action: request } })
  expect(lanRequestSchema.parse(request)).toEqual(request)
})

test.each([
  ['', { do: 'nothing' }],
  ['Mark 5 Floor', { do: 'mark', room: 5, mark: 'pit' }],
  ['WHO', { do: 'roster' }],
  [' Connect  10.0.0.7:19720 ', { do: 'connect', address: '10.0.0.7:19720' }],
])('"%s" is answered without the peer', (line, command) => {
  expect(readMatchLine(line, lobby)).toMatchObject({ ok: true, value: { action: command } })
})

test.each([
  ['sit', lobby, 'Say which. The tables are 1 to 2.'],
  ['sit 3', lobby, 'There is no table 3.'],
  ['sit', { ...lobby, tables: [] }, 'No table is open.'],
  ['open hard', lobby, '"open" takes "normal" or "fast", and "last", "turf" or "inside"'],
  ['quick boss detective', lobby, 'Choose one of'],
  ['practice 3', lobby, 'Last one standing takes no number'],
  ['practice turf 5', lobby, 'size of a side, from 1 to 4'],
  ['length 5', war, 'from 30 to 600'],
  ['say cheese', war, 'You can say help, coming'],
  ['leave now', playing, '"leave" takes nothing after it'],
  ['unbot 1', playing, 'No bot has seat 1.'],
  ['dance', playing, 'Try "m 1"'],
  ['constructor', lobby, 'is not a command here'],
  ['x'.repeat(1001), lobby, 'at most 1000'],
])('refusal %#', (line, view, message) => {
  expect(readMatchLine(line, view)).toMatchObject({ ok: false, message: expect.stringContaining(message) })
})

test('any line gives a command, or a short refusal without control characters', () => {
  const word = fc.oneof(fc.constantFrom('sit', 'bot', 's', 'be', '2', 'boss'), fc.string({ unit: 'binary' }))
  fc.assert(
    fc.property(fc.array(word), fc.constantFrom(playing, lobby), (words, view) => {
      const read = readMatchLine(words.join(' '), view)
      if (read.ok) expect(read.value.action?.do ?? read.value.lines[0]).toBeTypeOf('string')
      else expect(read.message).toMatch(/^[^\p{Cc}\p{Bidi_Control}]{1,200}$/u)
    }),
  )
})

import { MATCH_KINDS } from '@shared/games'
import * as asked from '@shared/lan/session/match-leaving'
import { expect, test } from 'vitest'
import { lanView, player } from '../../support/lan-views'

const leavingQuestion = (view) => asked.leavingQuestion(view, MATCH_KINDS)
const quittingQuestion = (view, guests) =>
  asked.quittingQuestion({ view, leaving: leavingQuestion(view) }, guests)

const SEATING = { phase: 'seating', id: null, atStake: false }
const alone = { ...lanView(), match: null }

test('the opener is asked only while the table would close: after a match it passes on', () => {
  expect(leavingQuestion(lanView(SEATING)).text).toContain('closes on the others')
  expect(leavingQuestion(lanView({ ...SEATING, players: [player('me')] }))).toBeNull()
  expect(
    leavingQuestion(lanView({ phase: 'over', atStake: false, result: { winner: 'me', final: true } })),
  ).toBeNull()
})

test('walking out of a turf war is no death', () => {
  expect(leavingQuestion(lanView()).text).toContain('counts as dying')
  expect(leavingQuestion(lanView({ game: 'turf' })).text).toContain('counts as a loss')
})

test('quitting asks when other people would feel it', () => {
  expect(quittingQuestion(alone, 0)).toBeNull()
  expect(quittingQuestion(alone, 2).text).toBe('2 guests will be cut off.')
  expect(quittingQuestion(lanView(), 1).text).toMatch(/^1 guest will be cut off\. Leaving a match/)
  expect(quittingQuestion(lanView({ players: [player('me'), player('sal', { bot: 'easy' })] }), 0)).toBeNull()
})

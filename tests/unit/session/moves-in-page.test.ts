import { runHere } from '@shared/cases'
import { expect, onTestFinished, test, vi } from 'vitest'
import { effectScope } from 'vue'
import { useCaseControls } from '../../../src-renderer/games/classic/case-controls'
import { useCase } from '../../../src-renderer/solo/store'
import { openGame } from '../../support/memory-bridge'

// Node has no speaker.
vi.mock('../../../src-renderer/audio/sound', () => ({ sound: { play() {} } }))

test('a click that is made while a case is being dealt does not walk in that case', async () => {
  let release
  const dealt = new Promise((resolve) => (release = resolve))
  await openGame({ jobs: (...job) => dealt.then(() => runHere(...job)) }).loadPage()
  const inHand = useCase()
  await inHand.open('case:new', { seed: 'hello' })
  const screen = effectScope()
  onTestFinished(() => screen.stop())
  const { moves } = screen.run(() => useCaseControls(() => {}))

  // He starts that one in 12, next door to 13.
  const typed = moves.takeTyped('WN-20F2V-AZK7R-KNSXF')
  await vi.waitFor(() => expect(inHand.state.working).toBe('deal'))
  moves.pick(13)
  release()
  expect(await typed).toBeNull()
  await inHand.inTurn(() => {})
  expect(inHand.sheetOf('cold').view).toMatchObject({ room: 12, turn: 0 })

  moves.pick(13)
  await inHand.inTurn(() => {})
  expect(inHand.sheetOf('cold').view.turn).toBe(1)
})

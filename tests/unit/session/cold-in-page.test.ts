import { neighboursOf } from '@shared/cave/cave'
import { countIn, kindIn } from '@shared/games/cold/cold-case'
import { runHere } from '@shared/cases'
import { openLeads } from '@shared/games/cold/story/open-leads'
import { expect, test, vi } from 'vitest'
import { useNavigation } from '../../../src-renderer/shell/navigation'
import { useAssistance } from '../../../src-renderer/solo/assistance'
import { useCase } from '../../../src-renderer/solo/store'
import { takeLine } from '../../../src-renderer/solo/take-line'
import { openSession } from '../../storage/sessions'
import { lineFor, valueOf } from '../../support/cases'
import { provedActions } from '../../support/cold-play'
import { handClock } from '../../support/hand-clock'
import { openGame } from '../../support/memory-bridge'

const SERGEANT = { rules: 'cold', grade: 2, seed: 'in the page' }
const MINUTE = 60_000

async function openCold(request = SERGEANT, options = {}) {
  const game = openGame(options)
  await game.loadPage()
  const assistance = useAssistance()
  await useCase().open('case:new', request)
  return { ...game, inHand: useCase(), assistance, dealt: game.session.inHand.record.dealt }
}

async function answer(asking, agreed) {
  await vi.waitFor(() => expect(useNavigation().dialog?.name).toBe('confirm'))
  useNavigation().dialog.props.answer(agreed)
  useNavigation().close()
  return asking
}

/** Takes proved steps until a hazard lies next to a visited room, and returns that room. */
async function walkUpToHazard({ inHand, dealt }) {
  for (const action of provedActions(dealt)) {
    const { visited, district } = inHand.sheetOf('cold').view
    const hazard = visited
      .flatMap((room) => neighboursOf(district.cave, room))
      .find((room) => kindIn(dealt, room) !== 'empty')
    if (hazard && visited.length > 2) return hazard
    await inHand.command(action)
  }
}

test('following the hints closes a cold case without a guess, and no secret is sent before the end', async () => {
  const { inHand, sent, session } = await openCold()
  const SECRET = /"(pits|dealt|coldCase|boughtCop)":/
  while (!inHand.sheetOf('cold').view.outcome) {
    valueOf(await takeLine('hint'))
    expect(JSON.stringify(sent.splice(0))).not.toMatch(SECRET)
    valueOf(await takeLine('do'))
  }
  expect(JSON.stringify(sent)).toMatch(SECRET)
  expect(inHand.sheetOf('cold')).toMatchObject({
    view: { outcome: 'won' },
    assisted: true,
    verdict: { guesses: 0 },
  })
  expect(new Set(inHand.sheetOf('cold').verdict.breakthroughs)).toEqual(new Set(['hinted']))
  expect(inHand.state).toEqual(session.state())
  expect(await session.summaries()).toMatchObject([{ kind: 'cold', grade: 2, outcome: 'won', guesses: 0 }])
})

test('a room marked as a hazard asks first, and "retry" carries on from the slip with the marks', async () => {
  const game = await openCold()
  const { inHand, dealt } = game
  const hazard = await walkUpToHazard(game)
  valueOf(await takeLine(`${hazard} danger`))
  const { marks, view } = inHand.sheetOf('cold')

  await answer(takeLine(`${hazard}`), false)
  expect(inHand.sheetOf('cold').view).toEqual(view)
  await answer(takeLine(`${hazard}`), true)
  expect(inHand.sheetOf('cold').view.outcome).toBe(kindIn(dealt, hazard).replace('wumpus', 'wumped'))
  expect(inHand.sheetOf('cold')).toMatchObject({ over: false, truth: null, verdict: null })

  valueOf(await takeLine('retry'))
  expect(inHand.sheetOf('cold')).toMatchObject({
    marks,
    assisted: false,
    truth: null,
    view: { outcome: null, slips: 1, visited: view.visited },
  })
})

test('one undo takes back one line of marks, and marks outlast the game', async () => {
  const { inHand, dealt, root, session } = await openCold()
  const [one, other] = dealt.pits
  valueOf(await takeLine(`${one} ${other} floor`))
  valueOf(await takeLine(`${one} rub`))
  valueOf(await takeLine('undo'))
  expect(inHand.sheetOf('cold').marks.called).toEqual({ [one]: 'pit', [other]: 'pit' })
  valueOf(await takeLine('undo'))
  expect(inHand.sheetOf('cold')).toMatchObject({ canUndo: false, canRedo: true })
  expect((await takeLine('undo')).error).toBe('nothing-to-undo')
  valueOf(await takeLine('redo'))
  session.close()

  const later = openSession(root).session
  expect(await later.resumeLast()).toBe(true)
  expect(later.inHand.sheet().marks).toEqual(inHand.sheetOf('cold').marks)
})

test('a hint stays while it is pencilled in, and the next one starts from the new marks', async () => {
  const { inHand, dealt } = await openCold()
  await inHand.command({ do: 'hint' })
  const coldHint = inHand.hintOf('cold')
  valueOf(await takeLine(`${dealt.wumpus} safe`))
  expect(inHand.hintOf('cold')).toBe(coldHint)
  await inHand.command({ do: 'hint' })
  expect(inHand.state).toMatchObject({ hintStep: 1, hint: { type: 'wrong-mark', rooms: [dealt.wumpus] } })
  valueOf(await takeLine(`${dealt.wumpus} wumpus`))
  expect([inHand.hintOf('cold'), (await takeLine('do')).error]).toEqual([null, 'no-hint'])
})

test('the daily case’s clock runs only while it is on show, and its result spoils nothing', async () => {
  const clock = handClock(new Date(2026, 0, 12, 9).getTime())
  const { inHand, dealt, presence, session } = await openCold({ rules: 'cold', daily: true }, { clock })
  const announced = vi.spyOn(presence.lan, 'setDaily')
  const settled = () => takeLine('')
  await settled()
  clock.advance(2 * MINUTE)
  useNavigation().go('archive')
  await settled()
  clock.advance(10 * MINUTE)
  useNavigation().go('case')
  await settled()
  clock.advance(300 * MINUTE)
  const [first, ...rest] = provedActions(dealt)
  valueOf(await inHand.command(first))
  valueOf(await takeLine(`a friend closed ${inHand.sheetOf('cold').code}`))
  for (const action of rest) valueOf(await inHand.command(action))

  const { code, verdict } = inHand.sheetOf('cold')
  const { text: shareText } = valueOf(await session.past.share())
  const count = verdict.breakthroughs.length
  expect(shareText.split('\n')).toEqual([
    'Wumpus Noir, the cold case of 2026-01-12',
    'Sergeant · 17:00 · Closed without a guess, and without help',
    `${'●'.repeat(count)} ${count} breakthroughs: ${count} proved`,
    code,
  ])
  expect(announced).toHaveBeenLastCalledWith({
    date: '2026-01-12',
    seconds: 17 * 60,
    proved: count,
    hinted: 0,
    guessed: 0,
  })
  valueOf(await takeLine(shareText))
  expect(inHand.sheetOf('cold')).toMatchObject({ code, repeat: true, daily: '2026-01-12', view: { turn: 0 } })
})

test('the next case is dealt ahead on the spare thread, and no hint waits for it', async () => {
  const asked = []
  let release
  const held = new Promise((resolve) => (release = resolve))
  const jobs = (...job) => (asked.push(job[0]), runHere(...job))
  const spareJobs = (...job) => held.then(() => runHere(...job))
  const { inHand } = await openCold({ ...SERGEANT, grade: 1 }, { jobs, spareJobs })
  const { code } = inHand.sheetOf('cold')
  await inHand.command({ do: 'hint' })
  expect(inHand.hintOf('cold')).not.toBeNull()

  const next = takeLine('new')
  await vi.waitFor(() => expect(inHand.state.working).toBe('deal'))
  release()
  await next
  expect(inHand.sheetOf('cold').code).not.toBe(code)
  expect(inHand.sheetOf('cold').view.grade).toBe(1)
  await inHand.command({ do: 'replay', confirmed: true })
  expect(asked).toEqual(['cold/dealColdCase', 'cold/coldHintFor'])
})

test('a distant room alone is aimed at by the marks, and fired at only after a yes', async () => {
  const { inHand, dealt } = await openCold()
  const actions = provedActions(dealt)
  for (const action of actions.slice(0, -1)) valueOf(await takeLine(lineFor(action)))
  const { cave } = inHand.sheetOf('cold').view.district
  const far = neighboursOf(
    cave,
    inHand.sheetOf('cold').view.visited.find((room) => inHand.sheetOf('cold').view.exits.includes(room)),
  ).find(
    (room) => room !== inHand.sheetOf('cold').view.room && !inHand.sheetOf('cold').view.exits.includes(room),
  )
  await answer(takeLine(`s ${far}`), false)
  expect(inHand.sheetOf('cold').view.ammo).toBe(1)
  await answer(takeLine(`s ${far}`), true)
  expect(inHand.sheetOf('cold').view.shot.path).toEqual([expect.any(Number), far])
})

test('"on" enters just the rooms that the marks leave empty, and the open clues are true of what is left', async () => {
  const { inHand, dealt } = await openCold()
  while (!inHand.sheetOf('cold').view.outcome) {
    const { view, marks } = inHand.sheetOf('cold')
    const { clues, doors, settled } = openLeads(view, marks)
    for (const { clue, count, rooms } of clues) expect(countIn(dealt, clue.kind, rooms)).toBe(count)
    const ready = settled.empty.filter((room) => doors.includes(room))
    expect((await takeLine('on')).ok).toBe(ready.length > 0)
    expect(inHand.sheetOf('cold').view).toMatchObject({
      outcome: null,
      visited: expect.arrayContaining(ready),
    })
    await takeLine('hint')
    await takeLine('do')
  }
  expect(inHand.sheetOf('cold').verdict.guesses).toBe(0)
})

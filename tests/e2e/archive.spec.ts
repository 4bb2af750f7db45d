import { expect } from '@playwright/test'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { layoutText } from '../../src-shared/games/classic/story/facts'
import { ClassicAttempt } from '../../src-shared/games/classic/attempt'
import { deal, move, playRoughly, safeWalk } from '../support/cases'
import { runCommand } from '../support/command'
import { fileMatches } from '../support/filed-matches'
import { expectPresentable } from '../support/page-checks'
import { PROJECT, scratchFolder } from '../support/scratch'
import { solvedCase } from '../support/solved-case'
import { test } from '../support/window'

let attempts = 0

/** Each is an hour newer than the one before. */
function attemptOf(start, actions) {
  const now = Date.UTC(2026, 0, 1, ++attempts)
  const attempt = ClassicAttempt.begin(start, { id: `test-${String(attempts).padStart(8, '0')}`, now })
  for (const action of actions) attempt.act(action, now)
  return attempt
}

function roughAttempt(request) {
  const { states, actions } = playRoughly(request)
  return attemptOf(states[0], actions)
}

/** A fair case worked well up to the sure shot, and then thrown away by walking in on the Wumpus. */
function blunderedAttempt() {
  for (let seed = 0; ; seed++) {
    const { work } = solvedCase({ seed: `blunder ${seed}`, fair: true })
    const attempt = attemptOf(work.stateAt(0), [...work.actions.slice(0, -1), move(work.state.wumpus)])
    if (attempt.state.outcome === 'wumped' && attempt.state.turn > 5) return attempt
  }
}

function folderWith(filed) {
  const dataDir = scratchFolder()
  mkdirSync(join(dataDir, 'cases'))
  for (const { id, record } of filed)
    writeFileSync(join(dataDir, 'cases', `${id}.json`), JSON.stringify(record))
  return dataDir
}

const button = (page, name) => page.getByRole('button', { name, exact: true })
const heading = (page) => page.getByRole('heading', { level: 1 })

async function press(page, name) {
  await button(page, name).focus()
  await page.keyboard.press('Enter')
}

async function ready(game) {
  await expect(heading(game.page)).toBeVisible()
  return game
}

test('the search and its lists find matches too, and coming back from one keeps the place', async ({
  launch,
}) => {
  const dataDir = folderWith([roughAttempt({ seed: 'beside matches' })])
  fileMatches(dataDir, 14)
  const game = await ready(await launch({ dataDir }))
  const { page } = game
  const cards = page.getByRole('region', { name: 'Matches' }).getByRole('listitem')
  const folders = page.getByRole('list', { name: 'Cases' }).getByRole('listitem')

  await game.menu('archive')
  await expect(cards).toHaveCount(3)
  await expect(folders).toHaveCount(1)
  await expectPresentable(game)
  await page.getByRole('combobox', { name: 'Kind' }).selectOption('Matches')
  await expect(cards).toHaveCount(12)
  await expect(folders).toHaveCount(0)
  await press(page, 'Older matches')
  await expect(cards).toHaveText([/Rival1\b/, /Rival0\b/])
  await cards.last().getByRole('button').click()
  await expect(button(page, 'Export')).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(cards.last().getByRole('button')).toBeFocused()
  await page.getByRole('searchbox').fill('rival7')
  await expect(cards).toHaveText([/^Last one standing · lost.*Ann, Rival7 and 2 bots/])
  await expect(page.getByText('1 of 15 found')).toBeVisible()
})

test('the archive is paged, and a case is stepped through, debriefed and retried by keyboard', async ({
  launch,
}) => {
  const older = Array.from({ length: 29 }, (_, seed) => roughAttempt({ seed: `filed ${seed}` }))
  const blunder = blunderedAttempt()
  const last = blunder.state.turn
  const game = await ready(await launch({ dataDir: folderWith([...older, blunder]) }))
  const { page, facts } = game
  const folders = page.getByRole('list', { name: 'Cases' }).getByRole('listitem')

  await game.menu('archive')
  await expect(folders).toHaveCount(12)
  await expectPresentable(game)
  await page.getByRole('spinbutton').fill('99')
  await page.keyboard.press('Enter')
  await expect(page.getByText('Cases 6 to 1 of 30')).toBeVisible()
  await press(page, 'Newer')
  await page.keyboard.press('Enter')
  await expect(folders.first()).toContainText('No. 30')
  await expect(folders.first()).toContainText('Wumped')

  await page.getByRole('searchbox').pressSequentially(`try ${older[3].record.case}!`)
  await expect(folders).toHaveText([new RegExp(`No. 4.*${older[3].record.case}`)])
  await press(page, 'Show all')
  await page.getByRole('combobox', { name: 'Result' }).selectOption('Still open')
  await expect(page.getByText('0 of 30 found')).toBeVisible()
  await press(page, 'Show all')
  await expect(folders).toHaveCount(12)
  writeFileSync(join(game.dataDir, 'cases', `${older[0].id}.json`), '{')
  await page.getByRole('searchbox').fill('noir')
  await expect(page.getByText('Cases 29 to 18 of 29')).toBeVisible()
  await page.getByRole('button', { name: 'Dismiss' }).click()

  await folders.first().getByRole('button').first().press('Enter')
  await expect(facts).toHaveAttribute('data-room', String(blunder.work.stateAt(0).hunter))
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft']) await page.keyboard.press(key)
  await expect(facts).toHaveAttribute('data-room', String(blunder.work.stateAt(2).hunter))
  const truth = page.getByText(layoutText(blunder.work.stateAt(2)))
  await expect(truth).toBeHidden()
  await page.getByRole('checkbox', { name: 'Show the truth' }).press('Space')
  await expect(truth).toBeVisible()
  await expectPresentable(game)
  await page.getByRole('slider', { name: 'Turn' }).press('End')
  await expect(facts).toHaveAttribute('data-outcome', 'wumped')
  await page.keyboard.press('Escape')
  await expect(folders.first().getByRole('button').first()).toBeFocused()

  await press(page, 'Debrief case 29')
  await expect(page.getByRole('region', { name: 'Verdict' })).toContainText('A mistake')
  await expect(page.getByText(`Turn ${last} · Needless risk`)).toBeVisible()
  const chart = page.getByRole('slider', { name: 'Risk at each turn' })
  await chart.press('Home')
  await expect(chart).toHaveAttribute('aria-valuetext', /^Turn 1: Walked to \d+, risk 0%$/)
  await expectPresentable(game)

  await press(page, 'See the scene')
  await expect(page.getByText(`Turn 1 of ${last}`)).toBeVisible()
  await page.keyboard.press('Escape')

  await press(page, `Retry turn ${last}`)
  await expect(game.command).toBeEnabled()
  await expect(facts).toHaveAttribute('data-room', String(blunder.work.stateAt(last - 1).hunter))
  await expect(page.getByText('Assisted', { exact: true })).toBeVisible()
  await game.type(`m ${blunder.state.wumpus}`)
  await press(page, 'Debrief')
  await expect(heading(page)).toHaveText('Debrief')
})

test('an open case keeps its secret, is exported, and comes back by menu or by a drop', async ({
  launch,
}) => {
  const { seed, step } = safeWalk()
  const open = attemptOf(deal({ seed }), [0, 1, 2].map(step))
  const game = await ready(
    await launch({ dataDir: folderWith([open]), settings: { flatMap: true, motion: 'full' } }),
  )
  const { page } = game
  const file = join(scratchFolder(), 'exported.json')
  await game.app.evaluate(({ dialog }, file) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath: file })
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [file] })
  }, file)
  const drop = (text, name = 'case.json') =>
    page.evaluate(
      ([text, name]) => {
        const dataTransfer = new DataTransfer()
        dataTransfer.items.add(new File([text], name))
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
      },
      [text, name],
    )

  await game.menu('archive')
  await page.getByRole('button', { name: /Still open/ }).click()
  await expect(page.getByRole('checkbox', { name: 'Show the truth' })).toBeDisabled()
  await button(page, 'Export').click()
  await expect(page.getByText('The case is saved as exported.json.')).toBeVisible()
  const saved = readFileSync(file, 'utf8')
  expect(JSON.parse(saved)).toEqual(JSON.parse(JSON.stringify(open.record)))

  await drop(saved.slice(0, -20))
  await expect(page.getByText(/Cannot open case.json. It is not valid JSON/)).toBeVisible()
  const other = blunderedAttempt()
  await drop(`\uFEFF${JSON.stringify(other.record, null, 2).replaceAll('\n', '\r\n')}`)
  await expect(page.getByText(`Turn 0 of ${other.state.turn}`)).toBeVisible()
  await expect(page.getByText('Somebody else’s case')).toBeVisible()
  await button(page, 'Play').click()
  await expect(page.getByRole('slider', { name: 'Turn' })).not.toHaveValue(/^[01]$/)

  await game.menu('open-case')
  await expect(page.getByText('Turn 0 of 3')).toBeVisible()
  await button(page, 'Take it over').click()
  await button(page, 'Go on with it').click()
  await expect(game.command).toBeEnabled()
  await expect(game.facts).toHaveAttribute('data-room', String(open.state.hunter))

  await drop(
    readFileSync(join(PROJECT, 'src-shared/games/cold/campaign/cases/02.yaml'), 'utf8'),
    'whelks.txt',
  )
  await expect(heading(page)).toContainText('Whelks')
})

test('cases that the arena kept open with their debrief, classic or cold', async ({ launch }) => {
  const game = await ready(await launch())
  async function openKept(...args) {
    const kept = scratchFolder()
    runCommand(['arena', '--bot', 'reflex', '--seed', 'term', '--keep', kept, ...args])
    await game.app.evaluate(
      ({ dialog }, file) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [file] })
      },
      join(kept, readdirSync(kept)[0]),
    )
    await game.menu('open-case')
  }
  await openKept('--cases', '20')
  await button(game.page, 'Debrief').click()
  await expect(game.page.getByRole('main')).toContainText('A mistake on turn 1.')
  await openKept('--cases', '3', '--rules', 'cold')
  await expect(game.page.getByRole('region', { name: 'Breakthroughs' })).toContainText(
    'The proof that was there',
  )
})

test('statistics count each rule set, and repeats, apart', async ({ launch }) => {
  const firsts = Array.from({ length: 40 }, (_, seed) => roughAttempt({ seed: `filed ${seed}` }))
  const others = [roughAttempt({ seed: 'filed 0' }), roughAttempt({ rules: 'yob' })]
  const dataDir = folderWith([...firsts, ...others])
  const match = {
    id: 'a',
    ended: 0,
    species: 'wumpus',
    result: 'won',
    cause: null,
    kills: 2,
    people: 1,
    bots: 2,
    seconds: 90,
  }
  writeFileSync(join(dataDir, 'matches.jsonl'), `${JSON.stringify({ version: 1, match })}\n`)
  const game = await ready(await launch({ dataDir }))
  const { page } = game
  const record = page.getByRole('region', { name: 'Record' })

  await game.menu('statistics')
  const wins = firsts.filter(({ state }) => state.outcome === 'won').length
  await expect(record).toContainText(`${Math.round((100 * wins) / 40)}% wonPlayed40`)
  await expect(page.getByRole('row').last()).toContainText('1 player, 2 bots')
  await expectPresentable(game)
  await game.menu('archive')
  await expect(heading(page)).toHaveText('Archive')
  const { id, record: later } = roughAttempt({ seed: 'while away' })
  writeFileSync(join(dataDir, 'cases', `${id}.json`), JSON.stringify(later))
  await button(page, 'Back (Esc)').click()
  await expect(record).toContainText('Played41')
  await page.getByRole('radio', { name: 'Repeats' }).check()
  await expect(record).toContainText('Played1S')
  await page.getByRole('radio', { name: /Yob/ }).check()
  await expect(page.getByText('No such case on record')).toBeVisible()

  const daily = page.getByRole('region', { name: 'The daily classic case' })
  await daily.getByRole('button', { name: 'Take today’s' }).click()
  await expect(game.command).toBeEnabled()
  await game.type('hint')
  await button(page, 'Take the help').click()
  await expect(page.getByText('Assisted', { exact: true })).toBeVisible()
  await game.menu('statistics')
  await expect(daily.getByRole('button', { name: 'Resume today’s' })).toBeVisible()
})

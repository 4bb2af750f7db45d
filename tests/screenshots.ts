// Takes the README's and the manual's pictures from the real window.
import { expect } from '@playwright/test'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { settle } from './support/page-checks'
import { PROJECT } from './support/scratch'
import { dealCase } from './support/solved-case'
import { launchGame } from './support/window'

const FOLDER = join(PROJECT, 'docs', 'images')
/** Long enough for the camera's sweep and the flood of colour, which nothing in the page reports. */
const SCENE_MS = 5000

mkdirSync(FOLDER, { recursive: true })
const game = await launchGame({ size: [1280, 760], settings: { effects: 'high' } })
const { page } = game

async function take(name: string) {
  await page.mouse.move(0, 0)
  await page.waitForTimeout(SCENE_MS)
  await settle(page)
  await page.screenshot({ path: join(FOLDER, name), quality: name.endsWith('.jpg') ? 80 : undefined })
  console.log(join('docs', 'images', name))
}

try {
  await take('title.jpg')
  await game.menu('new-case')
  await take('new-case.jpg')

  await game.menu('enter-code')
  await page
    .getByRole('textbox', { name: 'Case code' })
    .fill(dealCase({ seed: 'rainy tuesday', fair: true }).code)
  await page.keyboard.press('Enter')
  for (const room of [16, 15, 14, 2]) await game.type(`m ${room}`)
  await expect(game.facts).toHaveAttribute('data-room', '2')
  await take('case.png')

  for (const key of ['F6', 'F5', 'F1', 'F2', 'F1', 'F1']) await page.keyboard.press(key)
  await take('aiming.jpg')

  await page.keyboard.press('Enter')
  await expect(game.facts).toHaveAttribute('data-outcome', 'won')
  await take('won.jpg')
} finally {
  await game.close()
}

import { campaignCaseText } from '@shared/games/cold/campaign/case-files'
import { FILE_NUMBERS } from '@shared/games/cold/campaign/night-school'
import { readColdCaseFile } from '@shared/games/cold/case-file'
import { expect, test } from 'vitest'
import { lineFor, valueOf } from '../support/cases'
import { provedActions } from '../support/cold-play'
import { askAgent, runCommand } from '../support/command'
import { scratchFolder } from '../support/scratch'

const solutionOf = async (number) =>
  provedActions(valueOf(readColdCaseFile(valueOf(await campaignCaseText(number)))))

test('the built command holds every case, and the hints close each one without a guess', async () => {
  const solutions = await Promise.all(FILE_NUMBERS.map(solutionOf))
  const replies = askAgent(
    FILE_NUMBERS.flatMap((campaign) => [{ do: 'new', campaign }, ...solutions[campaign - 1]]),
  )
  const endings = replies.filter(({ outcome }) => outcome).map(({ outcome, guesses }) => [outcome, guesses])
  expect(endings).toEqual(FILE_NUMBERS.map(() => ['won', 0]))
})

test('the terminal tells the prologue, leads from case to case, and remembers', async () => {
  const folder = scratchFolder()
  const play = (args, lines) => runCommand(['play', '--data-dir', folder, ...args], lines.join('\n')).stdout
  const first = play(
    [],
    ['campaign', 'campaign 9', 'campaign two', 'Campaign  1', ...(await solutionOf(1)).map(lineFor), 'new'],
  )
  expect(first).toMatch(
    /Mr Lull[^]*File 9 is still sealed[^]*by its number[^]*Low Water[^]*for the next file[^]*case 2 of the campaign/,
  )
  expect(first).not.toMatch(/The Foghorn|Night school/)

  const second = play(['--campaign', '9'], ['campaign'])
  expect(second).toContain('case 9 of the campaign')
  expect(second).toMatch(/1 of 30 closed[^]*Low Water +closed, no guess, no help[^]*Fresh Fish Daily +open/)
})

test('the terminal lists night school apart from the story, and goes on to the next lesson', async () => {
  const lines = [...(await solutionOf(31)).map(lineFor), 'campaign', 'new']
  const { stdout } = runCommand(['play', '--data-dir', scratchFolder(), '--campaign', '31'], lines.join('\n'))
  expect(stdout).toMatch(
    /for the next file[^]*0 of 30 closed[^]*Night school: 1 of 12 closed[^]*More or Less +closed[^]*The Odd Sock +open[^]*case 32 of/,
  )
  expect(stdout).not.toContain('Pencils Down')
})

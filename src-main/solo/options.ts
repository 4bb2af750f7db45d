import { CAVE_NAMES } from '@shared/cave/catalogue'
import { MAX_ROOMS, MIN_ROOMS } from '@shared/cave/cave'
import { RULE_SET_NAMES } from '@shared/games/classic/terms'
import { InvalidArgumentError, type Command } from 'commander'

export interface SoloOptions {
  seed?: string
  rules?: string
  grade?: number
  campaign?: number
  caseFile?: string
  cave?: string
  rooms?: number
  caveFile?: string
  fair?: boolean
  daily?: boolean
}

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text.trim())) throw new InvalidArgumentError('Give a whole number.')
  return Number(text)
}

export const addSoloOptions = (command: Command): Command =>
  command
    .option('--seed <text>', 'deal the case from this text')
    .option('--rules <name>', [...RULE_SET_NAMES, 'cold'].join(', '))
    .option('--grade <n>', 'how hard a cold case is, from 1 to 4; 2 unless given', wholeNumber)
    .option('--cave <name>', CAVE_NAMES.join(', '))
    .option(
      '--rooms <n>',
      `the random cave’s size: an even number from ${MIN_ROOMS} to ${MAX_ROOMS}`,
      wholeNumber,
    )
    .option('--cave-file <file>', 'a cave of your own: a room a line, its number and then its three exits')
    .option('--fair', 'deal a case that can be solved without a guess')
    .option('--daily', 'today’s case, the same for everyone; with --rules cold, the cold one')
    .option('--campaign <n>', 'that case of the campaign', wholeNumber)
    .option('--case-file <file>', 'a cold case that somebody wrote')

export const addDataOption = (command: Command): Command =>
  command.option('--data-dir <dir>', 'the folder for settings and the archive')

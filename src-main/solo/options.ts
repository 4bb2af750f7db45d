import { InvalidArgumentError, Option, type Command } from 'commander'
import { CASE_FACES } from '../games'
import type { CaseFace } from '../print/case-face'

/** The command's options, of which `SOLO_OPTIONS` name a case. */
export type SoloOptions = Record<string, unknown>

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text.trim())) throw new InvalidArgumentError('Give a whole number.')
  return Number(text)
}

const OPTIONS: CaseFace['options'] = [
  { flags: '--seed <text>', about: 'deal the case from this text' },
  { flags: '--rules <name>', about: CASE_FACES.flatMap(({ rules }) => rules).join(', ') },
  { flags: '--daily', about: 'today’s case, the same for everyone; --rules names another kind’s' },
  { flags: '--date <date>', about: 'with --daily, the case of that day, as in 2027-01-04' },
  ...CASE_FACES.flatMap(({ options }) => options),
]

export const SOLO_OPTIONS = OPTIONS.map(({ flags, takes }) => ({
  name: new Option(flags).attributeName(),
  takes,
}))

export function addSoloOptions(command: Command): Command {
  for (const { flags, about, takes } of OPTIONS) {
    const option = new Option(flags, about)
    command.addOption(takes === 'number' ? option.argParser(wholeNumber) : option)
  }
  return command
}

export const addDataOption = (command: Command): Command =>
  command.option('--data-dir <dir>', 'the folder for settings and the archive')

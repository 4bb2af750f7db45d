import { accept, refuse, type Result } from '../../../base/result'
import { exitsOf, roomsOf } from '../../../cave/cave'
import type { District } from '../../../cave/district'
import { Field } from './fields'
import { districtOfDraft } from './read'
import { BadLine } from './source'

/** A district as a writer needs it, with each list as it would be written in a case file. */
export function surveyOf({ title, cave, blocks }: District): string[] {
  const list = (rooms: readonly number[]) => `[${rooms.join(', ')}]`
  const fromLowest = (block: readonly number[]) => {
    const first = block.indexOf(Math.min(...block))
    return [...block.slice(first), ...block.slice(0, first)]
  }
  return [
    `${title} has ${cave.length} rooms and ${blocks.length} blocks.`,
    'Each room’s exits:',
    ...roomsOf(cave).map((room) => `  ${room}: ${list(exitsOf(cave, room))}`),
    'Each block’s rooms, in order round it:',
    ...blocks
      .map(fromLowest)
      .sort((a, b) => a[0]! - b[0]! || a[1]! - b[1]!)
      .map((block) => `  ${list(block)}`),
  ]
}

export function surveyOfDraft(text: string): Result<string[]> {
  try {
    return accept(surveyOf(districtOfDraft(Field.of(text))))
  } catch (error) {
    if (error instanceof BadLine) return refuse('bad-case-file', error.message)
    throw error
  }
}

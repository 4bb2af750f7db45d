import type { ColdCase } from '../cold-case'
import { coldDebriefOf } from '../debrief'
import { actCold, startColdCase } from '../engine'
import { proofFor } from '../hint'
import { solve } from '../solution'
import { GRADE_NAMES } from '../terms'
import { coldViewOf } from '../view'
import { counted, listOf } from '../../../base/text'
import { roomList } from './kinds'
import { clueName } from './tallies'

/** What the writer of a sound case is told about it. */
export function reportOn(coldCase: ColdCase, fileName: string): string[] {
  let state = startColdCase(coldCase)
  const actions = []
  while (!state.outcome) {
    for (const action of proofFor(state).actions) {
      const next = actCold(state, action)
      if (!next.ok) throw new Error(next.message)
      state = next.value
      actions.push({ ...action, at: 0 })
    }
  }
  const view = coldViewOf(state)
  const { district, grade } = view
  const { visited, breakthroughs } = solve(coldCase)
  const made = coldDebriefOf(coldCase, actions).breakthroughs
  const emptyRooms = view.clues.find(({ kind }) => kind === 'empty')!.count
  const unmet = coldCase.witnesses.map(({ room }) => room).filter((room) => !visited.includes(room))

  return [
    `${coldCase.title ?? fileName} is sound: it keeps the rules, and needs no guess.`,
    `Grade ${grade}, ${GRADE_NAMES[grade]}, with ${breakthroughs.length > 0 ? counted(breakthroughs.length, 'breakthrough') : 'no breakthroughs'}.`,
    ...breakthroughs.map(({ depth, after, opens }, index) => {
      const gain = opens.length > 0 ? `opens ${roomList(opens)}` : 'gives the shot'
      const names = made[index]!.clues.map((id) => clueName(view, view.clues[id - 1]!))
      return `  ${index + 1}. Depth ${depth}, after ${counted(after, 'room')}, ${gain}${names.length > 0 ? `: ${listOf(names)}` : ''}.`
    }),
    `${district.title} has ${district.cave.length} rooms. The solution visits ${visited.length} of the ${emptyRooms} empty ones: ${visited.join(', ')}.`,
    ...(unmet.length > 0
      ? [`It does not meet the ${unmet.length > 1 ? 'witnesses' : 'witness'} in ${roomList(unmet)}.`]
      : []),
  ]
}

import type { ColdCase } from '../cold-case'
import { solutionSteps } from '../debrief'
import { actCold, startColdCase } from '../engine'
import { proofFor } from '../hint'
import { solve } from '../solution'
import { TECHNIQUES, type Technique } from '../techniques'
import { GRADE_NAMES } from '../terms'
import { coldViewOf } from '../view'
import { counted, listOf } from '../../../base/text'
import { roomList } from '../forms/kinds'
import { clueName } from './tallies'

/** What the writer of a sound case is told about it. */
export function reportOn(coldCase: ColdCase, fileName: string): string[] {
  let state = startColdCase(coldCase)
  const used = new Set<Technique>()
  while (!state.outcome) {
    const proof = proofFor(state)
    for (const { technique } of proof.steps) used.add(technique)
    for (const action of proof.actions) {
      const next = actCold(state, action)
      if (!next.ok) throw new Error(next.message)
      state = next.value
    }
  }
  const solution = solve(coldCase)
  const { visited, breakthroughs } = solution
  const { end, made } = solutionSteps(coldCase, solution)
  const view = coldViewOf(end)
  const { district, grade } = view
  const emptyRooms = view.clues.find(({ kind }) => kind === 'empty')!.count
  const unmet = coldCase.witnesses.map(({ room }) => room).filter((room) => !visited.includes(room))
  const spare = [
    ...(coldCase.law && solve({ ...coldCase, law: undefined }).solved ? ['the by-law'] : []),
    ...view.witnesses
      .filter(({ room, cop }) => !cop && solve(coldCase, [room]).solved)
      .map(({ clue }) => clueName(view, view.clues[clue - 1]!)),
  ]

  return [
    `${coldCase.title ?? fileName} is sound: it keeps the rules, and needs no guess.`,
    `Grade ${grade}, ${GRADE_NAMES[grade]}, with ${breakthroughs.length > 0 ? counted(breakthroughs.length, 'breakthrough') : 'no breakthroughs'}.`,
    ...breakthroughs.map(({ depth, after, opens }, index) => {
      const gain = opens.length > 0 ? `opens ${roomList(opens)}` : 'gives the shot'
      const technique = made[index]!.steps.toSorted((a, b) => b.size - a.size)[0]?.technique
      const names = made[index]!.clues.map((id) => clueName(view, view.clues[id - 1]!))
      return `  ${index + 1}. Depth ${depth}, after ${counted(after, 'room')}, ${gain}${names.length > 0 ? `: ${listOf(names)}` : ''}.${technique ? ` ${TECHNIQUES[technique].name}.` : ''}`
    }),
    `${district.title} has ${district.cave.length} rooms. The solution visits ${visited.length} of the ${emptyRooms} empty ones: ${visited.join(', ')}.`,
    `Techniques: ${listOf([...used].map((technique) => TECHNIQUES[technique].name))}.`,
    ...(spare.length > 0 ? [`It can be solved without any one of: ${listOf(spare, 'or')}.`] : []),
    ...(unmet.length > 0
      ? [`It does not meet the ${unmet.length > 1 ? 'witnesses' : 'witness'} in ${roomList(unmet)}.`]
      : []),
  ]
}

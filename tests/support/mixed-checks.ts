import { boughtCopOf } from '../../src-shared/games/cold/cold-case'
import { enter, startColdCase } from '../../src-shared/games/cold/engine'
import { isAboutHim } from '../../src-shared/games/cold/forms/forms'
import { chainSingles } from '../../src-shared/games/cold/prover/chain'
import { BOUGHT } from '../../src-shared/games/cold/prover/constraint'
import { deduce } from '../../src-shared/games/cold/prover/deduce'
import { keysOf } from '../../src-shared/games/cold/prover/keys'
import { Knowledge } from '../../src-shared/games/cold/prover/knowledge'
import { solve } from '../../src-shared/games/cold/solution'

/** For each breakthrough, every deduction that makes it. */
export const keysIn = (coldCase) =>
  solve(coldCase).breakthroughs.map(({ before, depth }) => keysOf(before, depth))

function isRefutedOnMeeting(coldCase, visited, room) {
  const known = Knowledge.of(
    visited.slice(0, visited.indexOf(room) + 1).reduce(enter, startColdCase(coldCase)),
  )
  const cell = known.cave.length + room
  const lie = known.clues.find(({ cop }) => cop === cell)
  chainSingles(known)
  for (const clue of known.clues) if (clue !== lie) deduce(known, [lie, clue])
  return known.cells[cell] === BOUGHT
}

/** What a mixed case of grade 2 or more fails of the targets that every one must meet. */
export function unmetWhenMixed(coldCase) {
  const { witnesses, loud, law } = coldCase
  const { visited } = solve(coldCase)
  const keys = keysIn(coldCase)
  const aboutHim = witnesses.filter(isAboutHim).map(({ room }) => room)
  const techniques = keys.flatMap((some) => [...new Set(some.map(({ technique }) => technique))])
  const families = ['count', 'bound', 'parity', 'order', 'comparison', 'where', 'habit'].filter((family) =>
    keys.some((some) => some.every(({ group }) => group.some((clue) => clue.family === family))),
  )
  const bought = boughtCopOf(coldCase)
  const targets = {
    'one deduction makes each breakthrough': keys.every((some) => some.length > 0),
    'two statements about him': aboutHim.length >= 2,
    'the first in the first third': visited
      .slice(0, Math.floor(visited.length / 3))
      .some((room) => aboutHim.includes(room)),
    'three families': families.length >= 3,
    'the by-law is needed': !law || !solve({ ...coldCase, law: undefined }).solved,
    'few loud rooms': loud.filter((room) => visited.includes(room)).length <= 0.2 * visited.length,
    'a witness in each loud room': loud.every((room) => witnesses.some((witness) => witness.room === room)),
    'no single clue refutes the bought cop': !bought || !isRefutedOnMeeting(coldCase, visited, bought),
    'no technique too often': techniques.every(
      (technique) => techniques.filter((other) => other === technique).length <= Math.max(2, keys.length / 2),
    ),
  }
  return Object.keys(targets).filter((name) => !targets[name])
}

export const needsStatementsAboutHim = (coldCase) =>
  !solve(
    coldCase,
    coldCase.witnesses.filter(isAboutHim).map(({ room }) => room),
  ).solved

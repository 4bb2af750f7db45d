import { roomsOf } from '../../src-shared/cave/cave'
import { boughtCopOf, districtOf, faultIn } from '../../src-shared/games/cold/cold-case'
import { actCold, enter, startColdCase } from '../../src-shared/games/cold/engine'
import { isGuess } from '../../src-shared/games/cold/guess'
import { coldHintFor } from '../../src-shared/games/cold/hint'
import { changeMarks, NO_MARKS } from '../../src-shared/games/cold/marks'
import { chainSingles } from '../../src-shared/games/cold/prover/chain'
import { BATS, EMPTY, isUndecided, WUMPUS } from '../../src-shared/games/cold/cells'
import { Knowledge } from '../../src-shared/games/cold/prover/knowledge'
import { shotPath } from '../../src-shared/games/cold/routes'
import { solve } from '../../src-shared/games/cold/solution'
import { coldViewOf } from '../../src-shared/games/cold/view'
import { valueOf } from './cases'

const ROOMS = { 1: [12, 20], 2: [20, 24], 3: [28, 36], 4: [32, 48] }

/** What a dealt case fails of its grade's row in the manual. */
export function unmetInRow(coldCase, grade) {
  const { pits, bats, loud, witnesses } = coldCase
  const rooms = districtOf(coldCase).cave.length
  const hazards = pits.length + bats.length + 1
  const { solved, visited, breakthroughs } = solve(coldCase)
  const depths = breakthroughs.map(({ depth }) => depth)
  const vital = (room) => !solve(coldCase, [room]).solved
  const row = {
    'true clues': faultIn(coldCase) === null,
    'no guess': solved,
    grade: coldCase.grade === grade,
    rooms: rooms >= ROOMS[grade][0] && rooms <= ROOMS[grade][1],
    'about a third hold something': Math.abs(hazards - rooms / 3) < 1.5,
    'most empty rooms visited': visited.length > (rooms - hazards) / 2,
    vans: bats.length > 0 === grade > 1,
    'loud rooms': loud.length <= (grade > 1 ? 0.3 * (rooms - hazards) : 0),
    cops: witnesses.some(({ cop }) => cop) === (grade === 4),
    'a witness who matters':
      grade === 4 ? vital(boughtCopOf(coldCase)) : witnesses.some(({ room }) => vital(room)),
    breakthroughs: {
      1: depths.length === 0,
      2: depths.length >= 4 && depths.every((depth) => depth === 2),
      3: depths.length >= 5 && Math.max(...depths) === 3,
      4: depths.length >= 6 && depths.filter((depth) => depth >= 3).length >= 2,
    }[grade],
  }
  return Object.keys(row).filter((name) => !row[name])
}

/** Plays by the hints alone, pencilling in what they give. Each is yielded with the state and marks that it was given for. */
export function* hintsThrough(coldCase, automatic = true, hintFor = coldHintFor) {
  let marks = NO_MARKS
  for (let state = startColdCase(coldCase); !state.outcome;) {
    const hint = hintFor(state, marks, automatic)
    const given = { state, marks, hint }
    if (hint.marks.length + hint.actions.length === 0) throw new Error('A hint gives nothing.')
    marks = valueOf(changeMarks(coldViewOf(state), marks, hint.marks))
    let guesses = 0
    for (const action of hint.actions) {
      if (isGuess(state, action)) guesses++
      state = valueOf(actCold(state, action))
    }
    yield { ...given, guesses, outcome: state.outcome }
  }
}

/**
 * Whether a player wins who takes single clues only. When stuck he fires if the Wumpus has two places or fewer,
 * and otherwise enters the room that no single clue makes riskier than the others.
 */
export function singleCluesWin(coldCase, dice) {
  for (let state = startColdCase(coldCase); !state.outcome;) {
    const knowledge = Knowledge.of(state)
    chainSingles(knowledge)
    if (knowledge.hasShot()) return true
    const { cave, cells, clues, visited } = knowledge
    const openings = knowledge.openings()
    if (openings.length > 0) {
      state = openings.reduce(enter, state)
      continue
    }

    const rooms = dice.shuffled(roomsOf(cave))
    const doors = dice.shuffled(knowledge.doors())
    const lairs = rooms.filter((room) => cells[room] & WUMPUS)
    const paths = [(room) => !(cells[room] & BATS), (room) => cells[room] !== BATS].flatMap((clear) =>
      lairs.flatMap((lair) => visited.map((from) => shotPath(cave, from, lair, clear)).filter(Boolean)),
    )
    if (doors.length === 0 || (lairs.length <= 2 && paths.length > 0))
      return paths[0]?.at(-1) === coldCase.wumpus && paths[0].every((room) => !coldCase.bats.includes(room))

    const riskBy = ({ kind, count, rooms }) => {
      const share =
        (count - rooms.filter((room) => cells[room] === kind).length) /
        rooms.filter((room) => isUndecided(cells[room], kind)).length
      return kind === EMPTY ? 1 - share : share
    }
    const riskOf = (room) =>
      Math.max(
        ...clues
          .filter(({ kind, rooms, test }) => !test && rooms.includes(room) && isUndecided(cells[room], kind))
          .map(riskBy),
      )
    state = enter(state, doors.sort((a, b) => riskOf(a) - riskOf(b))[0])
  }
  return false
}

import type { Debrief } from '@shared/games/classic/detective/findings'
import type { Notebook } from '@shared/cave/odds'
import { percent } from '@shared/words/percent'
import { actionText } from '@shared/words/facts'
import { HAZARDS } from '@shared/cave/terms'
import { counted } from '@shared/base/text'
import { say, style, wrap } from '../../print/style'

const BAR_WIDTH = 20

export const bar = (share: number): string => '█'.repeat(Math.ceil(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '·')

export function printNotebook({ odds, exact, safe }: Notebook, fair: boolean): void {
  const row = (cells: (string | number)[]) => cells.map((cell) => String(cell).padStart(8)).join('')
  say(style.bold(row(['room', ...HAZARDS])))
  for (let room = 1; room <= odds.wumpus.length; room++) {
    const chances = HAZARDS.map((hazard) => percent(odds[hazard][room - 1]!))
    say(row([room, ...chances]) + (safe.includes(room) ? style.lamplight('  safe') : ''))
  }
  if (!exact) say('These are estimates: the cave is too large to count under these rules.')
  if (fair) say(wrap('These odds ignore that the case is fair. Their certainties hold all the same.'))
}

export function printDebrief({ turns, summary, par, retryTurn }: Debrief): void {
  say(style.bold('The risk that you took at each turn'))
  for (const { turn, action, risk, note } of turns) {
    say(`${String(turn + 1).padStart(4)}  ${actionText(action).padEnd(21)}${bar(risk)} ${percent(risk)}`)
    if (note) say(style.lamplight(wrap(note)))
  }
  say(wrap(summary))
  say(
    `Par: the built-in detective ${par.won ? 'closes' : 'loses'} this case in ${counted(par.turns, 'turn')}.`,
  )
  if (retryTurn !== null) say(`Type "retry ${retryTurn}" to go back to just before turn ${retryTurn + 1}.`)
}

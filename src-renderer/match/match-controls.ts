import type { Room } from '@shared/cave/cave'
import type { Result } from '@shared/base/result'
import { caveOf } from '@shared/lan/session/match-cave'
import type { MatchCommand } from '@shared/lan/session/match-command'
import { canAct, type MatchAnswer } from '@shared/lan/session/match-state'
import { TURF } from '@shared/games/turf/numbers'
import { RULES } from '@shared/games/wumpi/numbers'
import { onCommand, runCommand } from '../shell/commands'
import { useLan } from './store'
import { useMoves } from '../play/moves'

/** Turns clicks, keys and typed lines into commands. `sayWhyNot` is given each refusal, or '' to clear it. */
export function useMatchControls(sayWhyNot: (reason: string) => void) {
  const lan = useLan()

  async function carryOut(asked: Promise<Result<MatchAnswer | null>>): Promise<Result<unknown>> {
    const reply = await asked
    if (!reply.ok || reply.value?.do !== 'run') return reply
    const { command } = reply.value
    if (command === 'quit') return give({ do: 'walk-out' })
    runCommand(command)
    return reply
  }
  const give = (command: MatchCommand) => carryOut(lan.send('lan:request', command))

  const moves = useMoves({
    stance() {
      const me = lan.match && canAct(lan.match) ? lan.match.me : null
      const { longestShot } = lan.match?.turf ? TURF : RULES.human
      return (
        me && { cave: caveOf(lan.match), room: me.room, longest: me.species === 'human' ? longestShot : 0 }
      )
    },
    inTurn: lan.inTurn,
    walk: (room) => give({ do: 'move', room }),
    shoot: (path) => give({ do: 'shoot', path: [...path] }),
    takeLine: (line) => carryOut(lan.send('lan:line', line)),
    sayWhyNot,
  })

  const rest = () => moves.attempt(() => give({ do: 'rest' }))
  onCommand('rest', rest)
  lan.onChange(({ refusal }) => refusal && sayWhyNot(refusal.message))

  return {
    moves,
    give,
    rest,
    mark: (room: Room) => void give({ do: 'mark', room }),
    leave: () => void give({ do: 'walk-out' }),
  }
}

export type MatchControls = ReturnType<typeof useMatchControls>

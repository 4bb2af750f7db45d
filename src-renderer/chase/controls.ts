import type { Cave } from '@shared/cave/cave'
import type { Result } from '@shared/base/result'
import { canAct, type ChaseView } from '@shared/chase/view'
import type { Action } from '@shared/lan/terms'
import type { MatchAnswer } from '@shared/lan/session/match-state'
import { createEventHook } from '@vueuse/core'
import { watch } from 'vue'
import { onCommand, runCommand } from '../shell/commands'
import { useLan, useMatch } from '../match/store'
import { useMoves } from '../play/moves'

/** Turns clicks, keys and typed lines into commands. */
export function useChaseControls(district: { cave: Cave; longestShot: number }) {
  const lan = useLan()
  const match = useMatch<ChaseView>()
  const { on: onRefusal, trigger: sayWhyNot } = createEventHook<string>()

  async function carryOut(asked: Promise<Result<MatchAnswer | null>>): Promise<Result<unknown>> {
    const reply = await asked
    if (!reply.ok || reply.value?.do !== 'run') return reply
    const { command } = reply.value
    if (command === 'quit') return give({ do: 'walk-out' })
    runCommand(command)
    return reply
  }
  const give = (command: Action) => carryOut(lan.send('lan:request', command))

  const moves = useMoves({
    stance() {
      const me = canAct(match.value) ? match.value.me : null
      return (
        me && {
          cave: district.cave,
          room: me.room,
          longest: me.species === 'human' ? district.longestShot : 0,
        }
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
  // A refusal says nothing to the dead.
  watch(
    () => canAct(match.value),
    () => sayWhyNot(''),
  )

  return {
    moves,
    give,
    rest,
    /** Its listener is given each refusal, or '' to clear it. */
    onRefusal,
    leave: () => void give({ do: 'walk-out' }),
  }
}

export type ChaseControls = ReturnType<typeof useChaseControls>

import { exitsOf, hasRoom, type Room } from '@shared/cave/cave'
import { accept, DONE, refuse, type Result } from '@shared/base/result'
import type { CommandName } from '@shared/words/commands'
import { MOVE_COMMANDS } from '@shared/words/common-commands'
import { readAction, wordsOf } from '@shared/words/typed-line'
import { counted } from '@shared/base/text'
import { computed, nextTick, reactive, shallowRef } from 'vue'
import { onCommand } from '../shell/commands'
import { face } from '../shell/face'
import { takeFocusFromControls, typing } from '../shell/focus'
import { keyName } from '../shell/key-names'
import type { Direction } from '../scene/directions'
import { useAim, type Stance } from './aim'
import { alongPath } from './line-preview'

type Reply = Result<unknown> | undefined

/** What a case or a match supplies. */
interface Game {
  /** Null while the player cannot act. One who has no gun has a `longest` of 0. */
  stance(): (Stance & { exitNames?: readonly string[] | null }) | null
  /** Runs a job after those before it, so that a quick second key sees the room that the first led to. */
  inTurn<T>(job: () => T | Promise<T>): Promise<T>
  /** Whether another case is on its way. A key or a click that waited for it would be taken blind, so it is dropped. */
  isChanging?(): boolean
  walk(room: Room): Promise<Reply>
  shoot(path: readonly Room[]): Promise<Reply>
  takeLine(line: string): Promise<Reply>
  /** Stops whoever is playing for the player, before the revolver is drawn. */
  takeOver?(): Promise<unknown>
  /** Whether Shift only aims, so that no single key or click fires. */
  aimsFirst?: boolean
  /** What a line that is neither a walk nor a shot will do, where its first word does not tell. */
  preview?(words: readonly string[]): string | undefined
  /** Is given each refusal, or '' to clear it. */
  sayWhyNot(reason: string): void
}

/** An exit as its button shows it. */
export interface Door {
  room: Room
  /** Its place among the room's exits. */
  exit: number
  name?: string
  /** The commands that take it: by the way that it lies, by its number, and any other. */
  commands: readonly [CommandName, CommandName, ...CommandName[]]
}

const DIRECTIONS: readonly Direction[] = ['left', 'down', 'right']
const BY_NUMBER = ['exit-1', 'exit-2', 'exit-3'] as const
const SHOOT_WORDS = MOVE_COMMANDS.shoot.words

/** A room's doors, from left to right. The exit that is `upward` has the up arrow as well. */
export const doorsOf = (
  exits: readonly Room[],
  names?: readonly string[] | null,
  directions = DIRECTIONS,
  upward = -1,
): Door[] =>
  DIRECTIONS.map((direction) => {
    const exit = directions.indexOf(direction)
    const [way, number] = [`exit-${direction}`, BY_NUMBER[exit]!] as const
    return {
      room: exits[exit]!,
      exit,
      name: names?.[exit],
      commands: exit === upward ? ['exit-up', number, way] : [way, number],
    }
  })

/**
 * Turns clicks, keys and typed lines into walks and shots, strictly in the order that they were given.
 * Nothing that is given with Shift, or with the revolver drawn, becomes a walk unless it says so in words.
 */
export function useMoves(game: Game) {
  const directions = shallowRef<readonly Direction[] | null>(null)
  const upward = shallowRef(-1)

  const report = (reply: Reply) => game.sayWhyNot(reply?.ok === false ? reply.message : '')
  const attempt = (job: () => Reply | Promise<Reply>) =>
    void (game.isChanging?.() || game.inTurn(async () => report(await job())))

  /** A shot that is refused leaves the revolver drawn, or the keys that mend its path would walk. */
  async function shoot(path: readonly Room[]) {
    const reply = await game.shoot(path)
    if (reply?.ok !== false) aim.holster()
    return reply
  }

  const aim = useAim(
    () => (game.stance()?.longest ? game.stance() : null),
    (path) => shoot(path).then(report),
    game.inTurn,
    game.takeOver,
  )

  /** From the player's room, or from the end of the path that is being laid. */
  const exits = computed(() => {
    const stance = game.stance()
    return aim.exits ?? (stance && exitsOf(stance.cave, stance.room))
  })
  const doors = computed(
    () =>
      exits.value &&
      doorsOf(exits.value, game.stance()!.exitNames, directions.value ?? undefined, upward.value),
  )
  /** What the map shows on each alley, in the order of the exits. Only the function keys play from an open line. */
  const exitKeys = computed(() =>
    ((!face.phone && doors.value) || [])
      .toSorted((a, b) => a.exit - b.exit)
      .map(({ commands }) => keyName(commands[typing.value ? 1 : 0])),
  )

  function choose(room: Room, firing: boolean): Reply | Promise<Reply> {
    if (!firing) return aim.drawn ? void aim.pick(room) : game.walk(room)
    if (!aim.drawn && !exits.value?.includes(room))
      return refuse('too-far', `${room} is not next door. For a longer shot, draw and pick its path.`)
    return (game.aimsFirst ? takeAim : shoot)(aim.pathThrough(room))
  }

  /** Draws, with a whole path ready. */
  async function takeAim(path: readonly Room[]) {
    await game.takeOver?.()
    aim.lay(path)
    return DONE
  }

  /** A click is for the room that was under it, even if the player has moved on by the time that it is taken. */
  const pick = (room: Room, { shiftKey = false } = {}) => attempt(() => choose(room, shiftKey))

  for (const command of [
    ...DIRECTIONS.map((way) => `exit-${way}` as const),
    'exit-up' as const,
    ...BY_NUMBER,
  ]) {
    onCommand(command, ({ shift }) => {
      takeFocusFromControls()
      attempt(async () => {
        // The map says where the exits lie once it has seen the last move.
        await nextTick()
        const door = doors.value?.find(({ commands }) => commands.includes(command))
        return door && choose(door.room, shift)
      })
    })
  }

  /**
   * With the revolver drawn, rooms alone lay its path, and the word for a shot alone fires. Null for any other line,
   * which is the session's to read.
   */
  function readAim(line: string, aiming: boolean): Result<{ path: readonly Room[]; fires: boolean }> | null {
    const stance = game.stance()
    if (!stance?.longest || !(aim.drawn || aiming)) return null
    const words = wordsOf(line)
    const laid = aim.view?.path ?? []
    if (words.length === 0 || (words.length === 1 && SHOOT_WORDS.includes(words[0]!)))
      return laid.length > 0 ? accept({ path: laid, fires: true }) : null
    const { cave, longest, exitNames = null } = stance
    const read = readAction([SHOOT_WORDS[0]!, ...words], { exits: exits.value!, exitNames })
    if (!read.ok || read.value.do !== 'shoot') return null
    const path = [...(longest > 1 ? laid : []), ...read.value.path]
    if (!path.every((room) => hasRoom(cave, room)))
      return refuse('bad-line', `The rooms are 1 to ${cave.length}.`)
    if (path.length > longest)
      return refuse('bad-line', `A round goes through at most ${counted(longest, 'room')}.`)
    return accept({ path, fires: false })
  }

  /** Answers with the reason if the line is refused. */
  async function takeTyped(line: string, aiming = false): Promise<string | null> {
    const reply = await game.inTurn(async () => {
      const read = readAim(line, aiming)
      if (!read) return game.takeLine(line)
      if (read.ok) return (read.value.fires ? shoot : takeAim)(read.value.path)
      // It is drawn all the same, or the room that mends the line would be walked into.
      if (!aim.drawn) await takeAim([])
      return read
    })
    return reply?.ok === false ? reply.message : null
  }

  /** What `takeTyped` would do with a line. */
  function preview(line: string, aiming = false): string | undefined {
    const aimed = readAim(line, aiming)
    if (aimed) return aimed.ok ? `${aimed.value.fires ? 'Fire' : 'Aim'} ${alongPath(aimed.value.path)}` : ''
    const stance = game.stance()
    const words = wordsOf(line)
    if (!stance || words.length === 0) return undefined
    const { cave, room, exitNames = null } = stance
    const read = readAction(words, { exits: exitsOf(cave, room), exitNames })
    if (!read.ok) return game.preview?.(words)
    const action = read.value
    return action.do === 'move' ? `Walk to ${action.room}` : `Fire ${alongPath(action.path)}`
  }

  function orient(ways: readonly Direction[] | null, up = -1) {
    directions.value = ways
    upward.value = up
  }

  return reactive({ aim, doors, exitKeys, pick, takeAim, orient, attempt, takeTyped, preview })
}

export type Moves = ReturnType<typeof useMoves>

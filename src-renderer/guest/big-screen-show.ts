import { SCREEN_TIMES } from '@shared/guests/table-on-screen'
import type { MatchView } from '@shared/lan/lan-view'
import type { MatchRecord } from '@shared/lan/records/record'
import { useIntervalFn } from '@vueuse/core'
import { computed, shallowRef, watch } from 'vue'
import { ask } from '../bridge/bridge'
import { useLan } from '../match/store'
import { useMatchClock } from '../match/clock'
import { momentOfRecord } from '../replay/picture-of-record'
import { usePlayback } from '../replay/playback'
import { emptyPicture, type TurfPicture } from '../games/turf/picture'
import { pictureOfMatch } from '../games/turf/picture-of-match'

const pictureOfClassic = ({ players }: MatchView): TurfPicture => ({
  ...emptyPicture('dodecahedron'),
  people: players.flatMap(({ room, species, alive }, seat) =>
    room === null ? [] : { seat, side: species, room, alive },
  ),
})

/** What a big screen's map shows: the match, late; its end; and then its replay. Null gives way to the seats. */
export function useBigScreenShow() {
  const lan = useLan()
  const clock = useMatchClock()
  const record = shallowRef<MatchRecord | null>(null)
  const replayed = shallowRef(false)
  const playback = usePlayback(() => record.value?.length ?? 0)
  const ended = computed(() => (lan.match?.phase === 'over' ? lan.match.id : null))

  // It is asked for again and again, because a provisional result has no replay yet.
  const turns = useIntervalFn(async () => {
    const id = ended.value
    if (!id || replayed.value || playback.playing) return
    if (record.value) return void (replayed.value = true)
    const reply = await ask('replay:open', id)
    if (!reply.ok || id !== ended.value) return
    record.value = reply.value
    playback.playFrom(0, Math.max(2, reply.value.length / SCREEN_TIMES.replay))
  }, SCREEN_TIMES.end)

  watch(ended, () => {
    record.value = null
    replayed.value = false
    playback.goTo(0)
    turns.resume()
  })

  return computed(() => {
    const { match } = lan
    if (!match?.id || (ended.value && replayed.value)) return null
    if (ended.value && record.value) {
      const left = record.value.length - playback.clock
      return {
        ...momentOfRecord(record.value, playback.clock, null),
        clock: playback.clock,
        left,
        replay: true,
      }
    }
    const { turf, result } = match
    return {
      picture: turf ? pictureOfMatch(match) : pictureOfClassic(match),
      score: turf?.score ?? null,
      clock: clock.value,
      left: turf && !result ? turf.endsAt - clock.value : 0,
      replay: false,
    }
  })
}

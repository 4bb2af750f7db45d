import { castOf } from '@shared/games/inside-man/story/cast'
import type { InsideManView } from '@shared/games/inside-man/view'
import { absenceText } from '@shared/lan/story/facts'
import { isSettled } from '@shared/lan/terms'
import { useIntervalFn } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { sound } from '../../audio/sound'
import { useLan, useMatch } from '../../match/store'
import { beatsOf, placeAt, type Beat } from './programme'
import { showOf } from './show'

const TICK_MS = 100
const SECONDS_COUNTED = 5
const CUE_GAP_SECONDS = 0.45

const interruption = (headline: string, text: string): Beat => ({ lasts: 0, headline, text, seats: [] })
const STALLED = interruption(
  'The line is dead.',
  'Too few of the table can be heard to go on. Waiting for them.',
)
const CALLED_OFF: Beat = {
  ...interruption('Called off.', 'Too few of the table are left. It counts for nobody who stayed.'),
  stamp: 'Called off',
}

/** The match on show, with its clock running between views. */
export function useLiveShow() {
  const lan = useLan()
  const match = useMatch<InsideManView>()
  const party = computed(() => match.value.party!)
  const starting = computed(() => match.value.phase === 'countdown')
  const now = ref(performance.now())
  const since = computed(() => Math.max(0, now.value - lan.receivedAt) * match.value.tempo)

  const company = computed(() => ({
    cast: castOf(match.value),
    bots: match.value.players.map(({ bot, piloted }) => bot !== null || piloted),
    absences: match.value.players.map(absenceText),
  }))
  const beats = computed(() => beatsOf(company.value.cast, party.value, starting.value))
  const skipped = ref(false)
  const place = computed(() =>
    skipped.value
      ? beats.value.length
      : placeAt(beats.value, party.value.stepMs + since.value, match.value.terms.pace),
  )
  const beat = computed(() => {
    if (isSettled(match.value.result) && !party.value.ending) return CALLED_OFF
    return party.value.stalled ? STALLED : (beats.value[place.value] ?? beats.value.at(-1)!)
  })
  const show = computed(() => showOf(company.value, party.value, beat.value))

  const secondsLeft = computed(() => {
    const { step, leftMs, stalled } = party.value
    if (stalled || match.value.result || step === 'reveal') return null
    return Math.max(0, Math.ceil(((match.value.countdownMs ?? leftMs) - since.value) / 1000))
  })
  /** Whether the verdict has been told to its end, or there will be none. */
  const done = computed(
    () => !!match.value.result && (!party.value.ending || place.value === beats.value.length),
  )

  useIntervalFn(() => done.value || (now.value = performance.now()), TICK_MS)

  return { match, party, starting, show, secondsLeft, done, skip: () => (skipped.value = true) }
}

type LiveShow = ReturnType<typeof useLiveShow>

/** Sound follows what every screen shows, so it gives away nobody's role. */
export function useShowSounds({ show, secondsLeft }: LiveShow): void {
  watch(
    () => `${show.value.step} ${show.value.beat.headline} ${show.value.beat.act}`,
    () => show.value.beat.cues?.forEach((cue, place) => sound.play(cue, place * CUE_GAP_SECONDS)),
    { immediate: true },
  )
  watch(
    () => show.value.seats.filter(({ chosen }) => chosen).length,
    (count, before) => count > before && sound.play('settled'),
  )
  watch(secondsLeft, (left) => left && left <= SECONDS_COUNTED && sound.play('countdown'))
}

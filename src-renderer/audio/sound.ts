import type { Settings } from '@shared/settings'
import { watch } from 'vue'
import { useAttention } from '../scene/attention'
import { CUES } from './cues'
import { Mixer } from './mixer'

export type Cue = keyof typeof CUES
type Preferences = Pick<Settings, 'volume' | 'muted' | 'music'>

let preferences: Preferences = { volume: 0, muted: true, music: false }
let mixer: Mixer | undefined
const attended = useAttention()

const audible = () => !preferences.muted && preferences.volume > 0

function openMixer() {
  // Otherwise an iPhone's silent switch mutes it, while the game's own button says that it is on.
  if ('audioSession' in navigator) Object.assign(navigator.audioSession as object, { type: 'playback' })
  return new Mixer()
}

function apply() {
  // Opening the audio device is slow, so it waits until the player has touched something.
  if (audible() && navigator.userActivation.hasBeenActive) mixer ??= openMixer()
  const ambience = audible() && attended.value
  mixer?.set({
    volume: audible() ? preferences.volume : 0,
    rain: ambience,
    score: ambience && preferences.music,
  })
}

watch(attended, apply)
for (const gesture of ['pointerup', 'keyup'])
  addEventListener(gesture, () => setTimeout(apply), { once: true })
// A phone opens its speaker only during a touch, and closes it again when the screen is locked.
addEventListener('touchend', () => {
  apply()
  if (audible()) mixer?.wake()
})

export const sound = {
  /** Silent until this has been called. */
  configure({ volume, muted, music }: Preferences) {
    preferences = { volume, muted, music }
    apply()
  },

  /** `delay` is in seconds, for cues that follow one another. */
  play(cue: Cue, delay = 0) {
    // After the frame that shows the event, which matters more.
    setTimeout(() => {
      apply()
      if (audible()) mixer?.play(CUES[cue], delay)
    })
  },
}

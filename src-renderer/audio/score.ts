import type { Synth } from './synth'

const BEAT = 60 / 66
export const BAR_SECONDS = 4 * BEAT

/** Eight slow bars in D minor, as MIDI notes: a walking bass, a chord, and what the horn may play over it. */
const BARS = [
  { walk: [38, 41, 45, 44], chord: [53, 57, 60, 64], tune: [69, 65, 64, 62] },
  { walk: [45, 41, 38, 42], chord: [53, 57, 59, 64], tune: [64, 65, 69, 71] },
  { walk: [43, 46, 50, 46], chord: [53, 57, 58, 62], tune: [70, 69, 67, 62] },
  { walk: [38, 45, 41, 45], chord: [53, 57, 60, 64], tune: [65, 64, 62, 57] },
  { walk: [46, 41, 38, 39], chord: [56, 60, 62, 65], tune: [68, 65, 62, 60] },
  { walk: [40, 43, 45, 37], chord: [55, 58, 61, 65], tune: [67, 70, 69, 61] },
  { walk: [38, 41, 43, 44], chord: [53, 57, 61, 64], tune: [62, 65, 69, 73] },
  { walk: [45, 43, 40, 37], chord: [55, 58, 61, 64], tune: [70, 67, 64, 61] },
]

/** Plays a bar, counted from the start of the evening. The horn sits out every other chorus, and improvises. */
export function playBar(synth: Synth, count: number) {
  const { walk, chord, tune } = BARS[count % BARS.length]!
  for (const [beat, note] of walk.entries()) {
    synth.bass(note, beat * BEAT, beat % 2 ? 0.14 : 0.19)
    const brush = { at: beat * BEAT, lasts: beat % 2 ? 0.4 : 0.15, level: 0.014, attack: 0.04, pitch: 6000 }
    synth.hiss(brush, 0.8)
  }
  const late = count % 2 ? BEAT * (5 / 3) : 0
  chord.forEach((note, index) => synth.vibes(note, late + index * 0.035, 0.028, 3))
  if (Math.floor(count / BARS.length) % 2 === 0) return
  for (const [index, beat] of [2 / 3, 1, 5 / 3, 2].entries()) {
    const last = index === 3
    if (last || Math.random() < 0.6) synth.horn(tune[index]!, beat * BEAT, 0.035, last ? 2.2 : 0.6)
  }
}

import { BAR_SECONDS, playBar } from './score'
import { Synth, whiteNoise } from './synth'

const FADE_SECONDS = 0.3
/** Scheduling a little ahead keeps a note's attack whole. */
const LEAD_SECONDS = 0.03

/** The audio device, which is suspended whenever there is nothing to hear. */
export class Mixer {
  private readonly context = new AudioContext({ sampleRate: 24_000, latencyHint: 0.04 })
  private readonly noise = whiteNoise(this.context, 3)
  private readonly master = new GainNode(this.context, { gain: 0 })
  private readonly rain = new GainNode(this.context, { gain: 0 })
  private readonly score = new GainNode(this.context, { gain: 0 })
  private levels = { volume: 0, rain: false, score: false }
  private bars = 0
  private nextBarAt = 0
  private cuesEndAt = 0
  private barTimer?: number
  private sleepTimer?: number

  constructor() {
    // The compressor keeps cues that land together from clipping.
    this.master
      .connect(new DynamicsCompressorNode(this.context, { threshold: -10 }))
      .connect(this.context.destination)
    this.rain.connect(this.master)
    this.score.connect(this.master)
    const downpour = new AudioBufferSourceNode(this.context, { buffer: this.noise, loop: true })
    downpour
      .connect(new BiquadFilterNode(this.context, { type: 'bandpass', frequency: 2200, Q: 0.4 }))
      .connect(this.rain)
    downpour.connect(new BiquadFilterNode(this.context, { frequency: 320 })).connect(this.rain)
    downpour.start()
    this.wake()
  }

  set(levels: typeof this.levels) {
    const before = this.levels
    if (JSON.stringify(levels) === JSON.stringify(before)) return
    this.levels = levels
    const now = this.context.currentTime
    // Loudness is heard on a curve, so the slider is squared.
    this.master.gain.setTargetAtTime(levels.volume ** 2, now, 0.02)
    this.rain.gain.setTargetAtTime(levels.rain ? 0.05 : 0, now, FADE_SECONDS)
    this.score.gain.setTargetAtTime(levels.score ? 0.4 : 0, now, FADE_SECONDS)
    if (levels.score !== before.score) {
      clearInterval(this.barTimer)
      if (levels.score) this.barTimer = window.setInterval(() => this.keepTime(), 500)
    }
    this.wake()
  }

  play(cue: (synth: Synth) => void, delay: number) {
    const synth = new Synth(this.master, this.noise, this.context.currentTime + LEAD_SECONDS + delay)
    cue(synth)
    this.cuesEndAt = Math.max(this.cuesEndAt, synth.endsAt)
    this.wake()
  }

  private keepTime() {
    const now = this.context.currentTime
    if (this.nextBarAt > now + 1) return
    const start = Math.max(this.nextBarAt, now + LEAD_SECONDS)
    playBar(new Synth(this.score, this.noise, start), this.bars++)
    this.nextBarAt = start + BAR_SECONDS
  }

  /** It sleeps again once there is nothing to hear. */
  wake() {
    clearTimeout(this.sleepTimer)
    void this.context.resume()
    if (this.levels.rain) return
    const seconds = Math.max(this.cuesEndAt - this.context.currentTime, 4 * FADE_SECONDS)
    this.sleepTimer = window.setTimeout(() => void this.context.suspend(), seconds * 1000)
  }
}

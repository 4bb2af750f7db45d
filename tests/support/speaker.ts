/** Runs in the page, before its scripts. The audio device that it opens is then `window.speaker`. */
export function exposeSpeaker() {
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options)
      window.speaker = this
    }
  }
}

import { reactive } from 'vue'

/** Where the page is shown. As it starts, this describes the desktop's window. */
export const face = reactive({
  /** In a browser, which has no roster, invitations, network tools or Quit. */
  browser: false,
  /** Whether there are tables to go to: in the window, and in a browser that a host serves. */
  lan: true,
  /** In a browser, while a host's tables are on show in place of the solo game. */
  guest: false,
  /** In a browser with a small screen or a finger for a pointer. The root element then has that class. */
  phone: false,
})

/** Of two ways to say how a thing is done, the one for this player. */
export const keysOrTouch = (byKeys: string, byTouch: string): string => (face.phone ? byTouch : byKeys)

/** A text that outlasts a reload of this tab, where the browser allows that. */
function inThisTab(key: string) {
  return {
    read(): string | null {
      try {
        return sessionStorage.getItem(key)
      } catch {
        return null
      }
    },
    write(text: string | null): void {
      try {
        sessionStorage.removeItem(key)
        if (text !== null) sessionStorage.setItem(key, text)
      } catch {
        // A reload then goes by the store's bookmark.
      }
    },
  }
}

/** The record of the case in hand, as it was when it was taken up. */
export const tabCase = inThisTab('wumpus-noir-case')

/** A link that has left the address bar, and whose case is still being dealt. */
export const tabLink = inThisTab('wumpus-noir-link')

/** The code of the case that a link last opened and, after a space, the link from its # on. */
export const tabArrival = inThisTab('wumpus-noir-arrival')

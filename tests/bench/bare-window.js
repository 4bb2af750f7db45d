import { app, BrowserWindow } from 'electron'

// The least that an Electron app with a text box can be: what the game's window is measured against.
app.whenReady().then(() => {
  const window = new BrowserWindow({
    width: 1280,
    height: 760,
    useContentSize: true,
    webPreferences: { spellcheck: false },
  })
  window.webContents.session.setSpellCheckerLanguages([])
  window.loadURL('data:text/html,<input aria-label="Command">')
})

/** Of a Playwright or Puppeteer page. Vue catches what a component throws, and only logs it. */
export function collectErrors(page, errors: string[], alsoLogged?: RegExp): void {
  // Firefox reports a WebSocket that did not open as an error of the page's.
  // And so it does a font whose fetch a reload has cut short.
  page.on(
    'pageerror',
    (error) => / ws:\/\/|font.*status=2152398850/.test(error) || errors.push(String(error)),
  )
  page.on('console', (message) => {
    const text = message.text()
    if ((message.type() === 'error' && /^\w*Error\b|^JSHandle@error/.test(text)) || alsoLogged?.test(text))
      errors.push(text)
  })
}

/** Of a Playwright or Puppeteer page. Vue catches what a component throws, and only logs it. */
export function collectErrors(page, errors: string[], alsoLogged?: RegExp): void {
  // Firefox reports a WebSocket that did not open as an error of the page's.
  page.on('pageerror', (error) => / ws:\/\//.test(error) || errors.push(String(error)))
  page.on('console', (message) => {
    const text = message.text()
    if ((message.type() === 'error' && /^\w*Error\b|^JSHandle@error/.test(text)) || alsoLogged?.test(text))
      errors.push(text)
  })
}

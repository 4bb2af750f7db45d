import manifest from '../package.json' with { type: 'json' }

/** Where the web page is published, if whoever built this has said so. */
export const HOMEPAGE = (manifest as { homepage?: string }).homepage

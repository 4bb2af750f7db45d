import { config } from 'zod'

// Imported before any schema is made. Otherwise zod tries `eval`, and the page's policy reports it.
config({ jitless: true })

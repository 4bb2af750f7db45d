export const NOT_FETCHED =
  'Part of the game could not be fetched. Check your connection, and reload the page.'

/** Stroked paths on a 24-unit square. */
export const ICONS = {
  back: 'M14 5l-7 7 7 7',
  close: 'M6 6l12 12M18 6L6 18',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  plus: 'M3 6h6l2 2h10v11H3zM12 11v5M9.5 13.5h5',
  folder: 'M3 6h6l2 2h10v11H3z',
  archive: 'M5 3h14v18H5zM5 12h14M10 7.5h4M10 16.5h4',
  chart: 'M4 4v16h16M9 16v-4M13 16V7M17 16v-6',
  people: 'M3 10h18M6 10l1.5-6 4.5 1.5L16.5 4 18 10M7 13c0 4 2 7 5 7s5-3 5-7',
  settings: 'M4 7h9M17 7h3M15 4v6M4 17h3M11 17h9M9 14v6',
  help: 'M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.2.7-1.7 1.4-1.7 3M12 19v.1',
  sound: 'M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6.5a8 8 0 0 1 0 11',
  muted: 'M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5',
  sight: 'M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM12 2v6M12 16v6M2 12h6M16 12h6',
  notebook: 'M6 3h13v18H6zM4 7h4M4 12h4M4 17h4M11 8h5M11 12h5',
  lamp: 'M9.5 20.5h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z',
  play: 'M7 4l13 8-13 8z',
  pause: 'M8 5v14M16 5v14',
  again: 'M5 5v5h5M5.5 10A7.5 7.5 0 1 1 5 14',
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  wumpus: 'M4 5h16v11H11l-4 4v-4H4zM8 10.5h.1M12 10.5h.1M16 10.5h.1',
  pit: 'M3 7h7l2 4-3 3 2 4H3M21 7h-7l2 4-3 3 2 4h6',
  bats: 'M2 16V7h14l5 5v4zM6 18.5h2M16 18.5h2M15 7v5h6',
  centre: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M12 11.5v1',
} as const

export type IconName = keyof typeof ICONS

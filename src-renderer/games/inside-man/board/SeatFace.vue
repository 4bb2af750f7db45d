<script setup lang="ts">
defineProps<{ seat: number; lit?: boolean; bought?: boolean }>()

/** By seat: a hat, its band, and a mouth. */
const LOOKS = [
  ['M6 27q10-3 13-3l3-14q5-3 10 0 5-3 10 0l3 14q3 0 13 3-26 8-52 0z', 'M20 22q12 3 24 0', 'M25 47h14v2H25z'],
  ['M14 38q-5-28 18-28t18 28q-2-10-6-11H20q-4 1-6 11z', 'M17 24q15-6 30 0', 'M27 47q5 2 10-1v2q-5 3-10 1z'],
  ['M10 26h8q-1-19 14-19t14 19h8q-1 5-22 5t-22-5z', 'M19 23h26', 'M26 48q6-3 12 0v2q-6-3-12 0z'],
  ['M8 16 32 6l24 10-9 7v3q-15 11-30 0v-3z', 'M18 22h28M32 12v5', 'M26 47q6 4 12 0v2q-6 4-12 0z'],
  ['M9 25h11L18 1h28l-2 24h11v4H9z', 'M20 21h24', 'M29 48a3 3 0 1 0 6 0 3 3 0 1 0-6 0z'],
  [
    'M14 27q-4-16 18-16 16 0 18 11l11 7q-24 3-47-2z',
    'M18 23q15-3 30 1',
    'M26 47h12v2H26zM36 47l14 3-1 3-13-4z',
  ],
  [
    'M2 30q14-7 18-15 12-7 24 0 4 8 18 15-30-5-60 0zM14 30h5v22q-9-4-5-22zM45 30h5q4 18-5 22z',
    'M19 20q13-4 26 0',
    'M27 47q5-3 10 0-5 5-10 0z',
  ],
  ['M9 21q6-14 28-11l2-5 2 6q16 5 8 16-14-5-31 1z', 'M19 24q14-5 28-1', 'M15 48q17 9 34 0l2 9q-19 8-38 0z'],
] as const
</script>

<template>
  <svg class="seat-face" :class="{ lit, bought }" viewBox="0 0 64 64" aria-hidden="true">
    <rect class="wall" width="64" height="64" />
    <path class="ink" d="M4 66q3-12 19-13h18q16 1 19 13z" />
    <ellipse class="skin" cx="32" cy="37" rx="15" ry="18" />
    <path v-if="bought" class="ink" d="M17 31h30v4q-2 7-8 6-5-1-7-5-2 4-7 5-6 1-8-6z" />
    <g v-else class="ink">
      <circle cx="26" cy="36" r="2" />
      <circle cx="38" cy="36" r="2" />
      <path v-if="seat % 3 === 1" class="rims" d="M31 36a5 5 0 1 0 0 .1h2a5 5 0 1 0 0-.1" />
    </g>
    <path class="ink" :d="LOOKS[seat]![0]" />
    <path class="ink" :d="LOOKS[seat]![2]" />
    <path class="band" :d="LOOKS[seat]![1]" />
  </svg>
</template>

<style scoped>
.seat-face {
  --wall: #8d939e;
  display: block;
  flex: none;
  width: var(--face, 2em);
  border-radius: 50%;
}

.lit {
  --wall: var(--lamp);
}

.bought {
  --wall: var(--danger);
}

.wall {
  fill: var(--wall);
}

.ink {
  fill: #0a0b0d;
}

.skin {
  fill: #f3eee2;
}

.band,
.rims {
  fill: none;
  stroke: var(--wall);
  stroke-width: 2.5;
}

.rims {
  stroke: #0a0b0d;
  stroke-width: 1.5;
}
</style>

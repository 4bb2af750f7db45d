<script setup lang="ts">
import type { Species } from '@shared/lan/terms'

defineProps<{ species: Species; lit?: boolean; dead?: boolean }>()
</script>

<template>
  <svg class="mug-shot" :class="{ lit, dead }" viewBox="0 0 64 64" aria-hidden="true">
    <rect class="wall" width="64" height="64" />
    <path class="blinds" d="M0 9l64-8M0 19l64-8M0 29l64-8M0 39l64-8M0 49l64-8" />
    <g v-if="species === 'human'">
      <path class="shade" d="M6 64c1-9 6-12 14-15l-1-9 6 3-1-15h17l-1 15 6-3-1 9c8 3 12 6 13 15z" />
      <path class="skin" d="M25.5 32l14-2c0 7-3 13-7 13-3.5 0-6.5-5-7-11z" />
      <path class="shade" d="M31 30h10v14h-8.5c2-3 2-5 1-7l-3-.5z" opacity=".55" />
      <path
        class="shade"
        d="M11 31c3-3 7-4 10-5l2.5-13c3-2 5 0 8-.5s5-3 8-1.5l4 12c4-1 8-1 10 0-6 6-29 11-42.5 8z"
      />
      <path class="trim" d="M22 24c7 .5 14-.5 20.5-3M21 45l8 14M44 45l-8 14" />
      <path class="skin" d="M27 45.5l5.5 3 5.5-3-3.5 11-2-6-2 6z" />
      <path class="trim" d="M29.5 39.5l-8 2" />
      <circle class="ember" cx="21" cy="41.6" r="1.1" />
    </g>
    <g v-else>
      <path class="shade" d="M-2 64c0-12 7-17 17-20-1-6 0-12 3-18h28c3 6 4 12 3 18 10 3 17 8 17 20z" />
      <path class="shade" d="M18 24c-7-2-10-8-8-15 2 5 6 8 11 8zM46 24c7-2 10-8 8-15-2 5-6 8-11 8z" />
      <path
        class="shade"
        d="M10 24c3 1 6 1 9 0 0-8 3-14 8-14 2 0 3 1 5 1s3-1 5-1c5 0 8 6 8 14 3 1 6 1 9 0-2 7-42 7-44 0z"
      />
      <path class="trim" d="M20 22.5c8 2 16 2 24 0M17 47l10 17M47 47L37 64" />
      <path class="ember" d="M22 31.5l7 2c-2 2-6 1.5-7-2zM42 31.5l-7 2c2 2 6 1.5 7-2z" />
      <path class="skin" d="M22 38.5c6 2.5 14 2.5 20 0l-2 4.5-2-2-2 3.5-2-2.5-2 3-2-3-2 2.5-2-3.5-2 2z" />
      <path class="skin" d="M24 48l8 3 8-3-5 15-1-9h-4l-1 9z" />
      <path class="cigar" d="M40 41.5l10 2.5" />
      <circle class="ember" cx="51" cy="44.2" r="1.5" />
    </g>
    <path v-if="dead" class="cross" d="M10 10l44 44M54 10L10 54" />
  </svg>
</template>

<style scoped>
.mug-shot {
  --wall: #7d838e;
  display: block;
  flex: none;
  width: var(--mug, 2rem);
  border-radius: 50%;
}

.lit {
  --wall: var(--lamp);
}

.dead {
  --wall: #3d414a;
}

.wall {
  fill: var(--wall);
}

.shade {
  fill: #0a0b0d;
}

.skin {
  fill: #e8e2d4;
}

.ember {
  fill: var(--lamp);
}

.blinds,
.trim,
.cigar,
.cross {
  fill: none;
  stroke: var(--wall);
}

.blinds {
  stroke: #0a0b0d26;
  stroke-width: 4;
}

.cigar {
  stroke: #8a8070;
  stroke-width: 2.6;
}

.cross {
  stroke: var(--danger);
  stroke-width: 4;
}
</style>

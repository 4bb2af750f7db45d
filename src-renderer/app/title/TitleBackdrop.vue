<script setup lang="ts">
import { townColour } from '../../shell/entrances'
import { FAR_SKYLINE, GROUND, NEAR_SKYLINE } from './night-town'
import TitleSkyline from './TitleSkyline.vue'
</script>

<template>
  <svg viewBox="0 0 1280 760" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
    <defs>
      <radialGradient id="title-sky" cx="0.61" cy="0.46" r="0.62">
        <stop offset="0" stop-color="#9aa0ab" />
        <stop offset="0.3" stop-color="#626873" />
        <stop offset="0.58" stop-color="#22252b" />
        <stop offset="1" stop-color="#0a0b0d" />
      </radialGradient>
      <linearGradient id="title-dawn" x2="0" y2="1">
        <stop offset="0" stop-color="#142a63" />
        <stop offset="0.35" stop-color="#5b2a86" />
        <stop offset="0.58" stop-color="#d9587a" />
        <stop offset="0.75" stop-color="#ffb062" />
      </linearGradient>
      <linearGradient id="title-fog" x2="0" y2="1">
        <stop offset="0" stop-color="#6a707b" stop-opacity="0" />
        <stop offset="1" stop-color="#6a707b" stop-opacity="0.4" />
      </linearGradient>
      <linearGradient id="title-beam" x2="0" y2="1">
        <stop offset="0" stop-color="#ffdf9e" stop-opacity="0.85" />
        <stop offset="0.35" stop-color="#f0b654" stop-opacity="0.5" />
        <stop offset="1" stop-color="#f0b654" stop-opacity="0.25" />
      </linearGradient>
      <radialGradient id="title-glow">
        <stop offset="0" stop-color="#f0b654" stop-opacity="0.75" />
        <stop offset="1" stop-color="#f0b654" stop-opacity="0" />
      </radialGradient>
      <linearGradient id="title-shade">
        <stop offset="0" stop-color="#0a0b0d" stop-opacity="0.94" />
        <stop offset="0.42" stop-color="#0a0b0d" stop-opacity="0.8" />
        <stop offset="0.6" stop-color="#0a0b0d" stop-opacity="0" />
        <stop offset="0.78" stop-color="#0a0b0d" stop-opacity="0" />
        <stop offset="0.87" stop-color="#0a0b0d" stop-opacity="0.75" />
      </linearGradient>
    </defs>
    <rect width="1280" height="760" fill="url(#title-sky)" />
    <rect width="1280" height="760" fill="url(#title-dawn)" :opacity="townColour.share ** 1.5" />
    <TitleSkyline :buildings="FAR_SKYLINE" far />
    <rect y="400" width="1280" :height="GROUND - 400" fill="url(#title-fog)" />
    <TitleSkyline :buildings="NEAR_SKYLINE" />
    <rect :y="GROUND" width="1280" height="70" fill="#0a0b0d" />
    <rect width="1280" height="760" fill="url(#title-shade)" />
    <g transform="translate(560 325) scale(0.56)">
      <path d="M846 382h28l100 328H700z" fill="url(#title-beam)" />
      <ellipse cx="840" cy="710" rx="205" ry="30" fill="url(#title-glow)" />
      <circle cx="860" cy="380" r="85" fill="url(#title-glow)" />
      <path d="M848 376a12 12 0 0 0 24 0z" fill="#fff3d6" />
      <g fill="#050506">
        <path
          d="M945 716v-52l4-10V368c0-52-86-58-86-14h-6c0-54 99-48 99 14v286l4 10v52zM832 377q6-20 21-22v-5h14v5q15 2 21 22z"
        />
        <path d="M796 712 700 760h130l16-48z" opacity="0.75" />
        <path
          transform="translate(836 714) scale(0.88 1.06)"
          d="M-17-226q2-8 9-7l9 3 9-3q7 0 9 8l3 12q14-1 18 2-5 6-21 8l-1 9 3 6-4 1-1 6 9-7 2 13q16 4 19 13l9 45q1 6-3 12l-13 19 9 47-22 4-2 27 14 4q2 4-2 4H6L3-38h-7L-9 0h-27q-3-4 2-6l8-4-1-26-24-5 16-58-12-19q-3-6-2-12l8-33q3-9 19-13l1-15 7 5-2-17q-14 0-22-6 5-5 19-5z"
        />
      </g>
    </g>
  </svg>
</template>

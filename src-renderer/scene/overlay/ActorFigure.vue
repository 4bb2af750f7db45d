<script setup lang="ts">
import type { Actor } from './cast'

defineProps<{ kind: Actor['kind']; pose?: Actor['pose'] }>()
</script>

<!-- Each faces right, and stands on the middle of its bottom edge. -->
<template>
  <svg viewBox="0 0 100 100" stroke-linejoin="round" stroke-linecap="round">
    <g
      v-if="kind === 'detective'"
      :transform="pose === 'dead' ? 'translate(40 -4) rotate(-84 50 96) scale(.9) translate(5 8)' : undefined"
      stroke="#0a0b0d"
      stroke-width="1.6"
    >
      <ellipse
        v-if="pose !== 'dead'"
        cx="50"
        cy="97"
        rx="20"
        ry="3.5"
        fill="#000"
        opacity="0.55"
        stroke="none"
      />
      <path
        v-if="pose === 'striding'"
        d="M42 74 32 92l-1 4h11l-2-4 10-14 9 15v4h13l-6-5-7-18z"
        fill="#30343b"
      />
      <path v-else d="M41 74l1 19-1 4h10l-3-5 2-14 3 15v4h13l-6-5-1-18z" fill="#30343b" />
      <path d="M42 29q-8 2-8 10l4 17-9 22q18 7 37 1l-5-23 3-17q0-8-8-10z" fill="#e8e2d4" />
      <path d="M42 29q-8 2-8 10l4 17-9 22q7 3 14 3l2-25-3-14z" fill="#a19c91" stroke="none" />
      <path d="M50 30l4 14 3-14z" fill="#0a0b0d" />
      <path d="M54 44v37M37 54h24v4H37z" fill="#5c5a55" stroke-width="1.2" />
      <path d="M43 17h15l1 6-2 6-5 3-8-4z" fill="#d8c4a0" />
      <path d="M43 17h15l.7 5.5L43 24z" fill="#17181b" stroke="none" />
      <path d="M54 21.5h3" stroke="#fff" stroke-width="1.2" />
      <path d="M41 22l-2 9 12 11-2-11zM60 25l2 8-6 9 1-11z" fill="#f7f3e8" stroke-width="1.2" />
      <path d="M41 15l2-10q4-3 8 0 4-3 7 1l2 10z" fill="#c9c4b8" />
      <path d="M41.5 11.5l18 1.5.5 3-19-1z" fill="#0a0b0d" stroke="none" />
      <path d="M32 14q16 0 37 5-6 3-19 .5T32 14z" fill="#e8e2d4" />
      <template v-if="pose === 'aiming'">
        <path d="M80 32h15v3.5h-9l-2 6h-4z" fill="#9aa0a9" stroke-width="1.2" />
        <path d="M50 33l30 2v7l-29 2q-6-5-1-11z" fill="#e8e2d4" />
      </template>
      <path v-else d="M39 36l-1 14 9 11 4-4-6-9 1-9" fill="#cfc9bb" stroke-width="1.2" />
    </g>

    <g
      v-else-if="kind === 'boss'"
      :transform="
        pose === 'dead' ? 'translate(36 -12) rotate(-84 50 96) scale(.85) translate(9 14)' : undefined
      "
      stroke="#e8e2d4"
      stroke-width="1.3"
    >
      <ellipse
        v-if="pose !== 'dead'"
        cx="50"
        cy="97"
        rx="28"
        ry="3.5"
        fill="#000"
        opacity="0.55"
        stroke="none"
      />
      <path
        :d="
          pose === 'striding' ? 'M34 72l-6 22h12l10-14 10 14h12l-6-22z' : 'M33 72l4 22h10l3-14 3 14h10l4-22z'
        "
        fill="#121317"
      />
      <path d="M32 98q1-5 6-5h9v5zM53 98v-5h10q6 0 8 5z" fill="#e8e2d4" stroke="#0a0b0d" />
      <path d="M36 30q-16 3-17 15l-1 22 9 2 2 9q21 6 42 0l2-9 9-2-1-22q-1-12-17-15z" fill="#16171c" />
      <path
        d="M28 46l-1 22M72 46l1 22M34 40v38M40 52v27M60 52v27M66 40v38M50 62v18"
        stroke="#666b75"
        stroke-width="0.8"
      />
      <path d="M40 32l10 29 10-29z" fill="#e8e2d4" stroke="none" />
      <path d="M48 38h4l2 15-4 7-4-7zM65 43a2.8 2.8 0 1 0 .1 0" fill="#e5484d" stroke="none" />
      <path
        d="M36 18q-9 0-11-12 5 6 13 5zM64 18q9 0 11-12-5 6-13 5z"
        fill="#e8e2d4"
        stroke="#0a0b0d"
        stroke-width="0.8"
      />
      <path d="M37 19q-5 12 1 17 12 7 24 0 6-5 1-17z" fill="#4b4f58" />
      <path v-if="pose === 'dead'" d="M42 23l5 4m0-4-5 4M54 23l5 4m0-4-5 4" />
      <path
        v-else
        d="M41 22.5l8 2.5-6 2zM60 22.5 52 25l6 2z"
        fill="#ff5a5f"
        stroke="#ff5a5f"
        stroke-width="0.8"
      />
      <path d="M42 32q8 3 17-1" stroke="#0a0b0d" stroke-width="1.6" fill="none" />
      <path d="M42 33l1-5 2.5 5.5zM55 33l2.5-5.5 1 4.5z" fill="#fff" stroke="none" />
      <path d="M53 33l15 2" stroke="#9a8467" stroke-width="2.6" />
      <path d="M68.5 35h.1" stroke="#f0b654" stroke-width="3.2" />
      <path d="M38 16l2-11q5-3 10 0 5-3 10 0l2 11z" fill="#121317" />
      <path d="M39 12h22l.6 3.5H38.4z" fill="#e5484d" stroke="none" />
      <path d="M28 18q22-6 44 0-22 6-44 0z" fill="#121317" />
      <path v-if="pose === 'aiming'" d="M70 48h29v4H89v7h-5v-5h-6l-2 6h-6z" fill="#30343b" />
    </g>

    <g v-else-if="kind === 'van'" stroke="#c9ccd1" stroke-width="1.3">
      <path d="M92 78l34-9v24z" fill="#f0b654" opacity="0.3" stroke="none" />
      <path d="M6 88V58q0-9 10-9h42q6 0 9 6l5 12 15 3q6 1 6 7v11z" fill="#0e0f12" />
      <path d="M50 54h9q3 0 4 3l4 10H50z" fill="#f0b654" stroke="none" />
      <path d="M53 67v-4h-2l3-2 .5-3h4l.5 3 3 2h-2v4z" fill="#0a0b0d" stroke="none" />
      <path d="M7 71h64M46 53v33M13 55h26" stroke="#5d636d" fill="none" />
      <path d="M9 88q1-13 14-13t14 13zM62 88q1-13 14-13t15 13z" fill="#23262c" />
      <path d="M3 87h6M90 87h7" stroke="#e8e2d4" stroke-width="2.6" />
      <circle
        v-for="x in [23, 76]"
        :key="x"
        :cx="x"
        cy="89"
        r="6"
        fill="#e8e2d4"
        stroke="#0a0b0d"
        stroke-width="5"
      />
      <circle cx="91" cy="75" r="3" fill="#ffe9b8" stroke="none" />
      <path d="M5.5 72v5" stroke="#e5484d" stroke-width="2.6" />
    </g>

    <g v-else stroke="#0a0b0d" stroke-width="1.2">
      <path d="M2 82l22-20h56l18 18-20 18H20z" fill="#8d8a84" />
      <path d="M16 69h71M8 76h86M5 84h89M12 91h74" stroke="#3a3936" />
      <path
        d="M16 79l12-3-3-6 13 2 6-6 8 5 12-4 1 5 14-1-5 6 11 4-11 4 3 6-14-2-7 6-7-5-13 4 1-6-14 0 5-5z"
        fill="#000"
        stroke="#e5484d"
        stroke-width="2"
      />
      <path d="M24 78 13 54l6-3 3 8 2-2 8 19zM70 78l10-21 3 4 4-2-9 22z" fill="#cfc9bb" />
    </g>
  </svg>
</template>

<script setup lang="ts">
import { numberText } from '@shared/base/text'
import { whenText } from '@shared/base/dates'
import type { Card } from '@shared/solo/case-kind'
import type { Filed } from '@shared/solo/record'

defineProps<{ summary: Filed; card: Card; number: number }>()
defineEmits<{ review: []; resume: []; debrief: []; share: [] }>()
</script>

<template>
  <li class="case-card" :data-attempt="summary.attempt">
    <span class="tab label paper" aria-hidden="true">No. {{ numberText(number) }}</span>
    <button class="folder paper" @click="$emit('review')">
      <span class="sr-only">Replay case {{ number }}:</span>
      <span class="name">{{ card.title }}</span>
      <span class="line">{{ card.terms }}</span>
      <span class="line muted">{{ whenText(summary.started) }} · {{ card.length }}</span>
      <span class="line muted ellipsis">{{ summary.code }}</span>
      <span class="foot">
        <span v-for="tag in card.tags" :key="tag" class="tag">{{ tag }}</span>
        <span class="stamp" :class="summary.outcome ?? 'open'">{{ card.result }}</span>
      </span>
    </button>
    <div class="next">
      <button class="btn small quiet" @click="$emit('share')">
        Share<span class="sr-only"> case {{ number }}</span>
      </button>
      <button
        v-if="!summary.dropped"
        class="btn small quiet"
        @click="summary.outcome ? $emit('debrief') : $emit('resume')"
      >
        {{ summary.outcome ? 'Debrief' : 'Resume' }}<span class="sr-only"> case {{ number }}</span>
      </button>
    </div>
  </li>
</template>

<style scoped>
.case-card {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  padding-top: 1.75rem;
}

.folder {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: stretch;
  padding: 0.7rem 0.8rem;
  border-radius: 0 0.25rem 0.15rem 0.15rem;
  background: var(--paper);
  text-align: left;
}

.folder:hover {
  box-shadow: inset 0 0 2.5rem #f0b65499;
}

.folder:focus-visible {
  outline-color: var(--lamp);
}

.tab {
  position: absolute;
  bottom: calc(100% - 1.75rem - 1px);
  left: 0;
  padding: 0.25rem 1.6rem 0.15rem 0.8rem;
  background: color-mix(in srgb, var(--paper) 88%, #6b5630);
  box-shadow: none;
  clip-path: polygon(0 0, calc(100% - 0.9rem) 0, 100% 100%, 0 100%);
}

.name {
  margin-bottom: 0.15rem;
  font: 1.0625rem/1.25 var(--font-story);
  overflow-wrap: anywhere;
}

.line {
  font-size: 0.8125rem;
  line-height: 1.3;
}

.foot {
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: 0.2rem;
  margin-top: auto;
}

.stamp {
  margin: 0.3rem 0 0 auto;
  font-size: 0.8125rem;
  rotate: -3deg;
}

.stamp.won {
  color: #0a5a4a;
}

.stamp.open {
  border: 1px dashed;
  color: var(--accent);
  rotate: none;
}

.next {
  position: absolute;
  top: -0.15rem;
  right: 0;
}

.phone .case-card {
  padding-top: 44px;
}

.phone .tab {
  bottom: calc(100% - 45px);
}

.phone .next {
  top: 0;
}

.phone .next .btn {
  color: var(--lamp);
  font-size: 0.875rem;
}
</style>

<script setup lang="ts">
import type { Lesson } from '@shared/games/cold/forms/lessons'
import { listOf } from '@shared/base/text'
import { KIND_NAMES } from '../pencil'
import LessonMap from './LessonMap.vue'

const { lesson } = defineProps<{ lesson: Lesson; tone: string }>()
defineEmits<{ close: [] }>()

const VERDICTS = { fits: '✓ Fits', breaks: '✕ Does not' }
const wordsFor = (verdict: keyof typeof VERDICTS) =>
  listOf(lesson.picture[verdict].map((kind) => KIND_NAMES[kind]))
</script>

<template>
  <section class="form-lesson" :aria-label="`Explained: ${lesson.title}`">
    <h3>{{ lesson.title }}</h3>
    <button class="close" @click="$emit('close')">Got it</button>
    <p>{{ lesson.text }}</p>
    <p class="example">“{{ lesson.picture.example }}”</p>
    <figure v-for="(caption, verdict) in VERDICTS" :key="verdict" :class="verdict">
      <LessonMap
        role="img"
        :aria-label="wordsFor(verdict)"
        :shape="lesson.picture.shape"
        :kinds="lesson.picture[verdict]"
        :tone
      />
      <figcaption>{{ caption }}</figcaption>
    </figure>
  </section>
</template>

<style scoped>
.form-lesson {
  display: grid;
  grid-template-columns: 1fr 1fr;
  margin: 0 0.35rem 0.35rem;
  padding: 0.35rem 0.45rem;
  border-radius: 3px;
  background: #14161a;
  color: #e8e2d4;
  font: 400 0.8125rem/1.2 var(--font-label);
}

h3,
.close {
  grid-area: 1 / 1 / 2 / 3;
  align-self: center;
  color: #f0b654;
}

h3 {
  margin-right: 3.2rem;
  font: 500 0.875rem/1.2 var(--font-label);
}

.close {
  justify-self: end;
  min-height: 1.5rem;
  padding: 0 0.5rem;
  border: 1px solid;
  outline-color: #fff;
}

p {
  grid-column: 1 / 3;
  margin-top: 0.2rem;
}

.example {
  color: #b9bec7;
  text-align: center;
}

figure {
  display: grid;
  justify-items: center;
  margin: 0.15rem 0 0;
}

.breaks {
  border-left: 1px solid #4a4f59;
}

.breaks figcaption {
  color: #ff7d81;
}
</style>

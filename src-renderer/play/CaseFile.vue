<script setup lang="ts">
import type { StoryLine } from '@shared/words/story-line'
import { useResizeObserver } from '@vueuse/core'
import { computed, ref, useTemplateRef, watch } from 'vue'

const props = defineProps<{
  lines: readonly Pick<StoryLine, 'tone' | 'text' | 'brief'>[]
  stamp?: string
  /** Changes when another story starts. The log itself stays, so that screen readers read the new opening. */
  story?: string
  heading?: string
  /** Keeps the first line in view, as for a briefing that is longer than the page. */
  fromTop?: boolean
}>()

const MOST_SHOWN = 300
const MS_A_LETTER = 7
const LONGEST_TYPING_MS = 1400

const log = useTemplateRef('log')
/** Lines from here on are typed out. Newer ones finish them at once. */
const firstFresh = ref(props.lines.length)

const shown = computed(() => {
  const fresh = props.lines.slice(firstFresh.value)
  const letters = fresh.reduce((sum, { text }) => sum + text.length, 0)
  const pace = Math.min(MS_A_LETTER, LONGEST_TYPING_MS / letters)
  const first = Math.max(0, props.lines.length - MOST_SHOWN)
  let delay = 0
  return props.lines.slice(first).map(({ tone, text: whole, brief: text = whole }, offset) => {
    const index = first + offset
    if (index < firstFresh.value) return { index, tone, text, typing: undefined }
    const duration = text.length * pace
    const typing = {
      animationDelay: `${delay}ms`,
      animationDuration: `${duration}ms`,
      animationTimingFunction: `steps(${Math.ceil(duration / 45) || 1}, jump-start)`,
    }
    delay += duration
    return { index, tone, text, typing }
  })
})

const showLatest = () => log.value?.scrollTo({ top: props.fromTop ? 0 : log.value.scrollHeight })

watch(
  [() => props.story, () => props.lines.length],
  ([story], [storyBefore, length]) => (firstFresh.value = story === storyBefore ? length : 0),
)
watch([() => props.story, () => props.lines.length, () => props.stamp], showLatest, { flush: 'post' })
useResizeObserver(log, showLatest)
</script>

<template>
  <div class="case-file paper">
    <div class="letterhead">
      <p class="label">{{ heading ?? 'Yobtown Police · Case file' }}</p>
      <slot name="letterhead" />
    </div>
    <div ref="log" class="log" role="log" aria-label="Case file" tabindex="0">
      <p
        v-for="line in shown"
        :key="`${story}:${line.index}`"
        :class="[
          line.tone,
          { list: line.text.includes('\n'), earlier: line.index < firstFresh && firstFresh < lines.length },
        ]"
      >
        <span :class="{ typing: line.typing }" :style="line.typing">{{ line.text }}</span>
      </p>
      <div v-if="stamp" class="stamp" aria-hidden="true">{{ stamp }}</div>
    </div>
  </div>
</template>

<style scoped>
.case-file {
  position: relative;
  display: flex;
  flex: 1 1 0;
  flex-direction: column;
  min-height: 7rem;
}

.letterhead {
  margin: 0 1rem;
  padding: 0.7rem 0 0.4rem;
  border-bottom: 3px double var(--edge);
}

.stamp {
  display: block;
  width: fit-content;
  margin: 0.4rem 0.6rem 0.8rem auto;
  font-size: 1.25rem;
  transform-origin: right bottom;
  animation: stamp 0.2s 1.4s ease-in backwards;
}

@keyframes stamp {
  from {
    opacity: 0;
    scale: 1.8;
  }
}

.log {
  flex: 1 1 0;
  padding: 0.8rem 1rem 0.4rem;
  overflow: hidden auto;
  outline-offset: -3px;
  font: clamp(0.875rem, 1.2vw, 1.0625rem) / 1.42 var(--font-story);
  overflow-wrap: anywhere;
  user-select: text;
}

.log p {
  margin-bottom: 0.6em;
  white-space: pre-wrap;
}

.list {
  text-indent: 4ch hanging each-line;
}

.earlier {
  color: var(--muted);
}

.warning {
  padding-left: 0.6em;
  border-left: 3px solid #b97a10;
}

.danger {
  color: var(--danger-text);
}

.victory {
  color: #0a5a4a;
}

.aside {
  color: var(--muted);
  font: 0.875em/1.35 var(--font-text);
}

/* The whole line is in the page at once, for screen readers; only its ink arrives letter by letter. */
.typing {
  animation-name: type;
  animation-fill-mode: backwards;
}

@keyframes type {
  from {
    mask: linear-gradient(#000, #000) 0 0 / 0% 100% no-repeat;
  }
  to {
    mask: linear-gradient(#000, #000) 0 0 / 100% 100% no-repeat;
  }
}

@media (width < 54rem), (height < 32rem) {
  .case-file {
    min-height: 12rem;
  }
}

.phone .case-file {
  min-height: 0;
  overflow: hidden;
}

.phone .letterhead {
  display: none;
}

.phone .stamp {
  display: none;
}
</style>

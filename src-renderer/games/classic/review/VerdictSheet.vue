<script setup lang="ts">
import type { Debrief } from '@shared/games/classic/detective/findings'
import { OUTCOME_NAMES } from '@shared/games/classic/story/facts'
import type { ReplaySheet } from '@shared/games/classic/sheet'
import { counted } from '@shared/base/text'
import CavePicture from '../../../scene/CavePicture.vue'
import { caseTitle } from '../captions'

defineProps<{ sheet: ReplaySheet; debrief: Debrief }>()

const VERDICTS: Record<Debrief['verdict'], string> = {
  solved: 'Solved',
  mistake: 'A mistake',
  'bad-luck': 'Bad luck',
}
</script>

<template>
  <section class="verdict-sheet paper" aria-label="Verdict">
    <p class="label letterhead">{{ caseTitle(sheet) }}</p>
    <h2 class="stamp" :class="debrief.verdict">{{ VERDICTS[debrief.verdict] }}</h2>
    <p class="summary">{{ debrief.summary }}</p>
    <div class="sketch"><CavePicture :cave-kind="sheet.view.caveKind" :cave="sheet.view.cave" /></div>
    <dl>
      <div>
        <dt class="label">{{ sheet.received ? 'They' : 'You' }}</dt>
        <dd><b>{{ counted(debrief.turns.length, 'turn') }}</b>{{ OUTCOME_NAMES[sheet.view.outcome!] }}</dd>
      </div>
      <div>
        <dt class="label">Par</dt>
        <dd>
          <b>{{ counted(debrief.par.turns, 'turn') }}</b>
          {{ debrief.par.won ? 'The built-in detective won' : 'The built-in detective lost' }}
        </dd>
      </div>
    </dl>
    <slot />
  </section>
</template>

<style scoped>
.verdict-sheet {
  display: flex;
  flex-direction: column;
  gap: 0.8rem;
  padding: 0.8rem 1rem 1rem;
}

.letterhead {
  padding-bottom: 0.4rem;
  border-bottom: 3px double var(--edge);
}

.stamp {
  align-self: center;
  margin: 0.3rem 0;
  font-size: clamp(1.5rem, 2.6vw, 2.25rem);
}

.solved {
  color: #0a5a4a;
}

.bad-luck {
  color: var(--accent);
}

.summary {
  font: clamp(0.875rem, 1.2vw, 1.0625rem) / 1.42 var(--font-story);
}

/* It takes only the room that is spare. */
.sketch {
  flex: 1;
  margin: -0.4rem 0;
  color: var(--muted);
  container-type: size;
}

@container (height < 4rem) {
  .sketch > .cave-picture {
    display: none;
  }
}

.sketch > svg {
  height: 100cqh;
}

dl {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.75rem;
  padding-top: 0.5rem;
  border-top: 1px solid var(--line);
  font-size: 0.8125rem;
  line-height: 1.2;
}

b {
  display: block;
  font: 500 1.375rem/1.4 var(--font-label);
}

.phone .verdict-sheet {
  align-self: start;
  gap: 0.5rem;
}
</style>

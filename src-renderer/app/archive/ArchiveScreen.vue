<script setup lang="ts">
import type { Replies } from '@shared/ipc'
import { refDebounced } from '@vueuse/core'
import { computed, nextTick, shallowRef, watch } from 'vue'
import { numberText } from '@shared/base/text'
import { askOrWarn } from '../../bridge/bridge'
import { runCommand } from '../../shell/commands'
import ArchiveSearch from './ArchiveSearch.vue'
import CaseCard from './CaseCard.vue'
import EmptyDrawer from '../../solo/EmptyDrawer.vue'
import { face } from '../../shell/face'
import { useNavigation } from '../../shell/navigation'
import ScreenPage from '../../shell/ScreenPage.vue'
import MatchShelf from './MatchShelf.vue'
import { showMatch } from '../../match/show-match'
import { useArchive } from '../../solo/archive'

const PAGE_SIZE = 12
/** The matches take one row, unless they have the page to themselves. */
const SHELF_SIZE = 3
const TYPING_PAUSE_MS = 150

const archive = useArchive()
const navigation = useNavigation()
const shown = shallowRef<(Replies['archive:list'] & { offset: number }) | null>(null)
const shelf = shallowRef<{ shown: Replies['replay:list']; offset: number; pageSize: number } | null>(null)
const filed = computed(() => (shown.value?.total ?? 0) + (shelf.value?.shown.total ?? 0))
const found = computed(() => (shown.value?.matching ?? 0) + (shelf.value?.shown.matching ?? 0))
const pages = computed(() => Math.ceil((shown.value?.matching ?? 0) / PAGE_SIZE))
const search = refDebounced(
  computed(() => {
    const { words, ...lists } = archive.search
    return [words, ...Object.values(lists).map((word) => word && `is:${word}`)].join(' ').trim()
  }),
  TYPING_PAUSE_MS,
)
const extent = computed(() => {
  const { total, matching, offset, cases } = shown.value!
  if (matching < total) return `Cases: ${numberText(matching)} of ${numberText(total)}`
  return `Cases ${numberText(total - offset)} to ${numberText(total - offset - cases.length + 1)} of ${numberText(total)}`
})

let latestAsked = 0

async function pull() {
  const asked = ++latestAsked
  const offset = archive.place.page * PAGE_SIZE
  const reply = await askOrWarn('archive:list', { search: search.value, offset, limit: PAGE_SIZE })
  const onShelf = { offset: archive.matchOffset, pageSize: reply?.matching ? SHELF_SIZE : PAGE_SIZE }
  const matches = await askOrWarn('replay:list', {
    search: search.value,
    offset: onShelf.offset,
    limit: onShelf.pageSize,
  })
  if (!reply || !matches || asked !== latestAsked) return
  if (matches.cards.length === 0 && onShelf.offset > 0) return void (archive.matchOffset = 0)
  shown.value = { ...reply, offset }
  shelf.value = { shown: matches, ...onShelf }
  if (reply.cases.length === 0 && offset > 0) return turnTo(pages.value - 1)
  await nextTick()
  const left = document.querySelector<HTMLElement>(`[data-attempt="${archive.place.attempt}"] button`)
  left?.focus()
}

watch(
  search,
  () => {
    turnTo(0)
    archive.matchOffset = 0
  },
  { flush: 'sync' },
)
watch([search, () => archive.place.page, () => archive.matchOffset, () => archive.restores], pull, {
  immediate: true,
})

function turnTo(page: number) {
  archive.place = { page: Math.max(0, Math.min(pages.value - 1, Math.round(page) || 0)), attempt: null }
}

function turnShelf(pages: number) {
  const { shown, pageSize } = shelf.value!
  const offset = Math.max(0, archive.matchOffset + pages * pageSize)
  archive.place.attempt = null
  if (offset < shown.matching) archive.matchOffset = offset
}

function typePage({ target }: Event) {
  const field = target as HTMLInputElement
  turnTo(field.valueAsNumber - 1)
  field.valueAsNumber = archive.place.page + 1
}

/** `id` is an attempt's or a match's. */
async function actOn(id: string, act: (id: string) => Promise<unknown>) {
  archive.place.attempt = id
  await act(id)
  // Being still here means that it would not open: it may be damaged, or gone.
  if (navigation.screen.name === 'archive') await pull()
}
</script>

<template>
  <ScreenPage title="Archive">
    <template #actions>
      <button class="btn" @click="runCommand('open-case')">Open a file</button>
      <button class="btn" @click="runCommand('back-up')">Back up</button>
      <button class="btn" @click="runCommand('statistics')">Statistics</button>
    </template>
    <p v-if="!shown" class="muted" role="status">Pulling the files…</p>
    <EmptyDrawer v-else-if="filed === 0" heading="The drawer is empty">
      <template v-if="face.browser">Every case is filed here as you work it.</template>
      <template v-else>
        Every case is filed here as you work it, and every match at its end. To read somebody else’s, drop its
        file on this window.</template
      >
    </EmptyDrawer>
    <template v-else>
      <ArchiveSearch />
      <div v-if="found < filed" class="row drawer">
        <p class="label" role="status">{{ numberText(found) }} of {{ numberText(filed) }} found</p>
        <button class="btn small" @click="archive.clearSearch">Show all</button>
      </div>
      <MatchShelf
        v-if="shelf?.shown.matching"
        v-bind="shelf"
        @turn="turnShelf"
        @open="actOn($event, showMatch)"
      />
      <div v-if="shown.matching > 0" class="row drawer">
        <p class="label" role="status">{{ extent }}</p>
        <nav v-if="pages > 1" class="row" aria-label="Pages">
          <button
            class="btn small"
            :aria-disabled="archive.place.page === 0"
            @click="turnTo(archive.place.page - 1)"
          >
            Newer
          </button>
          <label class="label row">
            Page
            <input type="number" min="1" :max="pages" :value="archive.place.page + 1" @change="typePage" />
            of {{ numberText(pages) }}
          </label>
          <button
            class="btn small"
            :aria-disabled="archive.place.page === pages - 1"
            @click="turnTo(archive.place.page + 1)"
          >
            Older
          </button>
        </nav>
      </div>
      <p v-if="found === 0" class="muted none">Nothing in the drawer answers to that.</p>
      <ol v-else-if="shown.matching > 0" aria-label="Cases">
        <CaseCard
          v-for="{ summary, place, ...card } in shown.cases"
          :key="summary.attempt"
          :summary
          :card
          :number="shown.total - place"
          @review="actOn(summary.attempt, archive.review)"
          @debrief="actOn(summary.attempt, archive.showDebrief)"
          @resume="actOn(summary.attempt, archive.resume)"
          @share="archive.share(summary.attempt)"
        />
      </ol>
    </template>
  </ScreenPage>
</template>

<style scoped>
.drawer {
  min-height: 1.75rem;
  margin-bottom: 0.6rem;
}

nav {
  margin-left: auto;
}

.none {
  padding: 3rem 0;
  text-align: center;
}

/* Not `disabled`, which would drop the focus on reaching the last page. */
[aria-disabled='true'] {
  opacity: 0.4;
  pointer-events: none;
}

input {
  width: 4rem;
  padding: 0.2rem 0.4rem;
  border: 0;
  border-bottom: 1px solid var(--edge);
  background: var(--raised);
  color: var(--text);
  font-size: 0.875rem;
}

ol {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(18.5rem, 100%), 1fr));
  gap: 0.6rem var(--gap);
}
</style>

<!-- The stories up to the season in view, the newest first. -->
<script setup lang="ts">
import { ref } from 'vue'
import { useRoute } from 'vue-router'
import type { Chapter } from '#shared/views/stories'
import { perform } from '../../commands'
import AppDialog from '../../ui/AppDialog.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import MarkdownText from '../../ui/MarkdownText.vue'
import { useQuery } from '../../query'
import { useCalendar } from '../../stores/calendar'
import { useSaga } from '../../stores/saga'
import DataTable from '../../ui/DataTable.vue'
import SecretTag from '../handouts/SecretTag.vue'
import { recordStory } from './dialogs'

const {
  last = Number.MAX_SAFE_INTEGER,
  who,
  text,
} = defineProps<{ last?: number; who?: string; text?: string }>()
const saga = useSaga()
const calendar = useCalendar()
const route = useRoute()
const { data, error } = useQuery('timeline.chronicle', () => ({
  at: saga.season,
  who,
  text,
  last,
}))

const { data: secrets } = useQuery('secrets.marks', () => ({}))

const removing = ref<Chapter>()
const remove = ({ id, season, tale }: Chapter): Promise<unknown> =>
  tale ? perform('story.retract', { id, at: season }) : perform('journal.remove', { id })
</script>

<template>
  <ErrorNotice :error />
  <p v-if="data?.of === 0" class="muted">
    {{
      who || text
        ? 'No story matches. Try fewer words, or show everyone.'
        : 'None yet. Record what happens at the table, and it is read aloud at the year’s end.'
    }}
  </p>
  <DataTable
    v-if="data?.of"
    label="Stories"
    bare
    unfiltered
    :rows="data.chapters"
    :row-key="(row) => row.id"
    :columns="[{ label: 'Story', id: 'story' }]"
  >
    <template #story="{ row: chapter }"
      ><article class="stack tight">
        <div class="heading">
          <h3>
            {{ chapter.title }} <SecretTag :id="`${chapter.id}`" what="entry" :marks="secrets?.marks" />
          </h3>
          <span class="muted date" :title="saga.label(chapter.season)">
            {{ [calendar.date(chapter.season), calendar.era(chapter.season)].filter(Boolean).join(' · ') }}
          </span>
          <span class="no-print nowrap">
            <button
              v-if="chapter.tale"
              class="button quiet small"
              :aria-label="`Change: ${chapter.title}`"
              @click="recordStory(chapter)"
            >
              Change
            </button>
            <RouterLink
              v-else
              class="button quiet small"
              :aria-label="`Change: ${chapter.title}`"
              :to="{ query: { ...route.query, entry: chapter.id } }"
              :aria-current="undefined"
            >
              Change
            </RouterLink>
            <RouterLink
              class="button quiet small"
              title="Keep it out of the players’ handouts"
              :to="{ query: { ...route.query, entry: chapter.id } }"
              :aria-current="undefined"
            >
              Who knows
            </RouterLink>
            <button
              class="button quiet small"
              :aria-label="`Remove: ${chapter.title}`"
              title="Remove this entry"
              @click="removing = chapter"
            >
              ×
            </button>
          </span>
        </div>
        <MarkdownText v-if="chapter.story" :text="chapter.story" />
        <ul v-if="chapter.party.length || chapter.facts.length" class="bare-list muted small">
          <li v-if="chapter.facts.length">{{ chapter.facts.join(' · ') }}</li>
          <li v-for="{ id, name, details } in chapter.party" :key="id">
            <RouterLink :to="`/characters/${id}`">{{ name }}</RouterLink>{{
              details.length ? `: ${details.join(', ')}` : ''
            }}
          </li>
        </ul>
        <p v-if="chapter.threads.length" class="row">
          <span
            v-for="({ text: thread, due, open }, place) in chapter.threads"
            :key="place"
            class="tag"
            :class="{ plain: !open }"
          >
            {{ !open ? 'Settled' : due ? `Due in ${calendar.date(due)}` : 'Loose end' }}: {{ thread }}
          </span>
        </p>
      </article></template
    ></DataTable
  >
  <p v-if="data && data.of > data.chapters.length" class="all">
    <RouterLink to="/timeline">All {{ data.of }} stories</RouterLink>
  </p>
  <AppDialog
    v-if="removing"
    :title="`Remove ${removing.title}?`"
    :description="saga.label(removing.season)"
    action="Remove"
    :submit="() => removing && remove(removing)"
    @close="removing = undefined"
  >
    <p>The story goes, with all that it gave and took. Undo brings it back.</p>
  </AppDialog>
</template>

<style scoped>
.data-table :deep(td) {
  padding: 10px 2px;
}
.all {
  padding-top: 8px;
}
.heading {
  display: flex;
  align-items: baseline;
  gap: 10px;
}
.date {
  flex: 1;
  text-align: right;
}
h3 {
  color: var(--accent);
  font-size: 19px;
}
.tag {
  white-space: normal;
  overflow-wrap: anywhere;
}
</style>

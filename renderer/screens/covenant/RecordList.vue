<!-- The records of one kind, as a table with only the columns that are used, or as text to read. -->
<script setup lang="ts">
import { computed, ref, useTemplateRef, watchPostEffect } from 'vue'
import { useRoute } from 'vue-router'
import type { RecordRow } from '#shared/contract/covenant'
import { RECORD_WORDS, type RecordKind, RECORDS, UNSHARED_RECORDS } from '#shared/covenant-records'
import { fieldsOf } from '#shared/fields'
import MarkdownText from '../../ui/MarkdownText.vue'
import { useSaga } from '../../stores/saga'
import DataTable from '../../ui/DataTable.vue'
import SecretSelect from '../../parts/handouts/SecretSelect.vue'
import SeasonLink from './SeasonLink.vue'

const { kind, rows } = defineProps<{ kind: RecordKind; rows: RecordRow[] }>()
defineEmits<{ edit: [row?: RecordRow]; plan: [row: RecordRow] }>()
const saga = useSaga()
const route = useRoute()
const { one, title, article } = RECORD_WORDS[kind]
const labels = fieldsOf(RECORDS[kind]).map(({ label }) => label)

const isUnshared = UNSHARED_RECORDS.some((one) => one === kind)

const withFormer = ref(false)
const former = computed(() => rows.filter(({ until }) => until !== null))
const shown = computed(() => {
  const standing = rows.filter(({ until }) => until === null)
  return [...(kind === 'votes' ? standing.toReversed() : standing), ...(withFormer.value ? former.value : [])]
})
const columns = computed(() => labels.filter((label) => shown.value.some(({ cells }) => label in cells)))
/** A row outlives a change to it, so that the focus has somewhere to come back to. */
const keyOf = ({ id, entry, until }: RecordRow): string | number => (until === null ? id : entry)
const look = ({ id, until }: RecordRow): object => ({
  muted: until !== null,
  sought: until === null && id === route.query.record,
})

const card = useTemplateRef('card')
watchPostEffect(
  () => route.query.record && card.value?.querySelector('.sought')?.scrollIntoView({ block: 'center' }),
)
</script>

<template>
  <section ref="card" class="card" :aria-label="title">
    <header class="row">
      <h2>{{ title }}</h2>
      <span class="push" />
      <label v-if="former.length" class="check muted">
        <input v-model="withFormer" type="checkbox" /> Show former ({{ former.length }})
      </label>
      <button class="button small" :aria-label="`Add to ${title}`" @click="$emit('edit')">Add</button>
    </header>
    <template v-if="article">
      <article v-for="row in shown" :key="keyOf(row)" :class="look(row)">
        <header class="row">
          <h3>{{ row.title }}</h3>
          <span v-for="words in row.cells" :key="words" class="tag plain">{{ words }}</span>
          <span class="push small">
            <SeasonLink :entry="row.entry" :season="row.since" />
            <template v-if="row.until"> to {{ saga.label(row.until) }}</template>
          </span>
          <SecretSelect
            v-if="isUnshared && !row.until"
            :id="row.id"
            what="record"
            :aria-label="`Who knows: ${row.title}`"
          />
          <button
            v-if="!row.until"
            class="button small"
            :aria-label="`Change ${row.title}`"
            @click="$emit('edit', row)"
          >
            Change
          </button>
        </header>
        <MarkdownText :text="row.notes" />
      </article>
    </template>
    <DataTable
      v-else-if="shown.length"
      class="top"
      :label="title"
      :rows="shown"
      :row-key="keyOf"
      :row-class="look"
      :has-note="(row) => row.notes || row.does"
      :columns="[
        { label: labels[0] ?? one, id: 'title', value: (row) => row.title, heads: true },
        ...columns.map((label) => ({ label, value: (row: RecordRow) => row.cells[label] })),
        {
          label: kind === 'votes' ? 'When' : 'Since',
          id: 'since',
          value: (row) => row.since,
          text: (row) => saga.label(row.since),
          number: true,
        },
        ...(kind === 'classes' ? [{ label: 'Lessons', id: 'lessons', unheaded: true, width: '150px' }] : []),
        ...(isUnshared ? [{ label: 'Who knows', id: 'knows' }] : []),
      ]"
    >
      <template #title="{ row }"
        ><template v-if="row.until">{{ row.title }}</template>
        <button v-else class="row-link" title="Change" @click="$emit('edit', row)">
          {{ row.title }}
        </button></template
      >
      <template #since="{ row }"
        ><SeasonLink :entry="row.entry" :season="row.since" />
        <template v-if="row.until"> to {{ saga.label(row.until) }}</template></template
      >
      <template #lessons="{ row }"
        ><button
          v-if="!row.until"
          class="button small"
          :aria-label="`Plan the lessons: ${row.title}`"
          @click="$emit('plan', row)"
        >
          Plan the lessons…
        </button></template
      >
      <template #knows="{ row }"
        ><SecretSelect :id="row.id" what="record" :aria-label="`Who knows: ${row.title}`"
      /></template>
      <template #note="{ row }">
        <p v-if="row.does" class="does">
          <span v-for="words in row.does.gives" :key="words" class="tag">{{ words }}</span>
          <span v-if="!row.does.gives.length" class="tag plain">For the table</span>
          <span class="muted">{{ row.does.line ?? 'Not in the catalogue.' }}</span>
        </p>
        <MarkdownText v-if="row.notes" class="notes" :text="row.notes" /></template
    ></DataTable>
  </section>
</template>

<style scoped>
article {
  padding: 10px 0;
  border-top: 1px solid var(--line);
}
h3 {
  color: var(--accent);
  font-size: 18px;
}
.does {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 6px;
  align-items: baseline;
  margin: 0;
}
.notes {
  font-size: 15.5px;
}
.card :deep(.sought) {
  background: var(--warn-soft);
}
</style>

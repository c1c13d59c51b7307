<!-- Where every point of experience came from, by year and by subject. -->
<script setup lang="ts">
import { computed } from 'vue'
import { XP_SOURCES, type XpGains, type XpSource } from '#shared/views/combat'
import type { Sheet } from '#shared/views/sheet'
import { plain } from '#shared/words'
import EmptyState from '../../ui/EmptyState.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import { useQuery } from '../../query'
import DataTable from '../../ui/DataTable.vue'
import type { Column } from '../../ui/table'

const SOURCES = Object.keys(XP_SOURCES) as XpSource[]

const { sheet } = defineProps<{ sheet: Sheet }>()
const { data: worksheet, error } = useQuery('body.worksheet', () => ({ id: sheet.id, at: sheet.season }))
const most = computed(() => Math.max(0, ...(worksheet.value?.years.map(({ xp }) => xp) ?? [])))
const corrected = computed(() => worksheet.value?.rows.some((row) => row.corrected))
const inWords = (gains: XpGains): string =>
  SOURCES.flatMap((source) => (gains[source] ? `${XP_SOURCES[source]} ${gains[source]}` : [])).join(', ')
const figure = (xp: number): string => (xp ? plain(xp) : '')
const sourceColumn = (source: XpSource): Column<{ gains: XpGains }> => ({
  label: XP_SOURCES[source],
  value: ({ gains }) => gains[source],
  text: ({ gains }) => figure(gains[source]),
  number: true,
})
</script>

<template>
  <ErrorNotice :error />
  <div v-if="worksheet?.rows.length" class="stack">
    <section v-if="most" class="card">
      <header class="row">
        <h2>Experience by year</h2>
        <span class="push" />
        <span
          v-for="source in SOURCES"
          :key="source"
          class="small key"
          :style="{ '--fill': `var(--${source})` }"
          >{{ XP_SOURCES[source] }}</span
        >
      </header>
      <ol class="bare-list chart" tabindex="0" aria-label="Experience by year">
        <li v-for="{ year, gains, xp } in worksheet.years" :key="year" :title="inWords(gains)">
          <b class="small">{{ plain(xp) }}</b>
          <span class="bar" role="img" :aria-label="inWords(gains) || 'Nothing'">
            <span
              v-for="source in SOURCES"
              :key="source"
              :style="{
                height: `${(120 * Math.max(0, gains[source])) / most}px`,
                background: `var(--${source})`,
              }"
            />
          </span>
          <span class="muted small">{{ year }}</span>
        </li>
      </ol>
    </section>
    <div class="card flush">
      <DataTable
        label="Experience by subject"
        :rows="worksheet.rows"
        :columns="[
          { label: 'Subject', value: (row) => row.subject, heads: true },
          {
            label: 'Began with',
            value: (row) => row.start,
            text: (row) => figure(row.start),
            number: true,
            class: 'muted',
          },
          ...SOURCES.map(sourceColumn),
          Boolean(corrected) && {
            label: 'Corrected',
            value: (row) => row.corrected,
            text: (row) => figure(row.corrected),
            number: true,
          },
          { label: 'In all', value: (row) => row.xp, text: (row) => plain(row.xp), number: true },
          { label: 'Score', id: 'score', value: (row) => row.score, number: true },
          { label: 'To next', value: (row) => row.toNext, number: true, class: 'muted' },
        ]"
      >
        <template #score="{ row }"
          ><b>{{ row.score }}</b></template
        ></DataTable
      >
    </div>
  </div>
  <EmptyState v-else-if="worksheet" title="No experience yet" text="Give scores with Edit, or plan a season.">
    <RouterLink class="button" to="/seasons">Plan a season</RouterLink>
  </EmptyState>
</template>

<style scoped>
section {
  --books: var(--tone-books);
  --teaching: var(--tone-teaching);
  --vis: var(--tone-vis);
  --story: var(--tone-story);
  --lab: var(--tone-lab);
  --plain: var(--line-strong);
}
.key::before {
  display: inline-block;
  width: 9px;
  height: 9px;
  margin-right: 4px;
  border-radius: 2px;
  background: var(--fill);
  content: '';
}
.chart {
  display: flex;
  align-items: end;
  gap: 6px;
  overflow-x: auto;
}
.chart > li {
  display: grid;
  flex: 1 0 32px;
  max-width: 72px;
  text-align: center;
}
.bar {
  display: flex;
  flex-direction: column-reverse;
}
</style>

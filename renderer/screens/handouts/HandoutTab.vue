<!-- One handout: what goes into it, its formats, and how it will look to its reader. -->
<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { type Format, FORMAT_NAMES, type Handout, HANDOUTS, type Paper } from '#shared/contract/exports'
import { yearOf } from '#shared/season'
import { call } from '../../client'
import { orToast } from '../../commands'
import EmptyState from '../../ui/EmptyState.vue'
import { download } from '../../download'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import DataTable from '../../ui/DataTable.vue'
import type { Column } from '../../ui/table'
import PdfPages from './PdfPages.vue'
import ProsePreview from './ProsePreview.vue'
import MakingProgress from '../../parts/handouts/MakingProgress.vue'

const OWN = 'own'

const { what, player, paper } = defineProps<{ what: Handout; player?: string; paper: Paper }>()
const saga = useSaga()
const { data: everyone } = useQuery('people.list', () => ({ at: saga.season }))
const played = computed(() =>
  (everyone.value ?? []).filter(
    (who) => player && who.alive && who.player.toLowerCase() === player.toLowerCase(),
  ),
)
const picked = ref(OWN)
const whom = computed({
  get: () => (picked.value === OWN && !played.value.length ? '' : picked.value),
  set: (value) => (picked.value = value),
})
const years = computed(() => {
  const first = Math.min(saga.year, yearOf(saga.status?.start ?? saga.season))
  return Array.from({ length: saga.year - first + 1 }, (_, place) => saga.year - place)
})
const year = ref<number | undefined>(
  what === 'report' ? (years.value.find((one) => one < yearOf(saga.current)) ?? saga.year) : undefined,
)

const ofPeople = ['sheets', 'statblocks', 'log'].includes(what)
const asked = computed(() => ({
  what,
  player,
  at: saga.season,
  from: year.value,
  year: year.value,
  people:
    !ofPeople || !whom.value
      ? undefined
      : whom.value === OWN
        ? played.value.map(({ id }) => id)
        : [whom.value],
}))
const { formats } = HANDOUTS[what]
const shownAs = ref<Format>(formats[0])
const first = ref<number>()
watch(
  () => JSON.stringify(asked.value),
  () => (first.value = undefined),
)
const {
  data: preview,
  error,
  loading,
} = useQuery('export.preview', () =>
  everyone.value ? { ...asked.value, format: shownAs.value, paper, first: first.value } : null,
)
const columnsOf = (headings: string[]): Column<(string | number)[]>[] =>
  headings.map((label, place) => ({ label, value: (row) => row[place] }))
const making = ref(0)
const save = async (format: Format): Promise<void> => {
  making.value++
  download(await orToast(call('export.handout', { ...asked.value, format, paper })))
  making.value--
}
</script>

<template>
  <div class="row choices">
    <label v-if="ofPeople" class="row">
      Of
      <select v-model="whom">
        <option v-if="played.length" :value="OWN">Those whom {{ player }} plays</option>
        <option value="">Everyone</option>
        <option v-for="{ id, name } in everyone" :key="id" :value="id">{{ name }}</option>
      </select>
    </label>
    <label v-if="['vis', 'log', 'chronicle', 'report'].includes(what)" class="row">
      {{ what === 'report' ? 'Year' : 'From' }}
      <select v-model="year">
        <option v-if="what !== 'report'" :value="undefined">The beginning</option>
        <option v-for="one in years" :key="one" :value="one">{{ one }}</option>
      </select>
    </label>
    <label class="row">
      Show as
      <select v-model="shownAs">
        <option v-for="format in formats" :key="format" :value="format">{{ FORMAT_NAMES[format] }}</option>
      </select>
    </label>
    <div class="row push" role="group" aria-label="Save as">
      <span class="muted" aria-hidden="true">Save as</span>
      <button
        v-for="format in formats"
        :key="format"
        class="button"
        :disabled="!!error"
        @click="save(format)"
      >
        {{ FORMAT_NAMES[format] }}
      </button>
    </div>
  </div>
  <MakingProgress v-if="making" />
  <EmptyState v-if="error" title="Nothing to hand out" :text="error">
    <RouterLink class="button" to="/characters">See the characters</RouterLink>
  </EmptyState>
  <section v-else-if="preview" class="stack" aria-label="Preview" :aria-busy="loading">
    <PdfPages v-if="'pdf' in preview" :pdf="preview.pdf" />
    <ProsePreview v-else-if="'markdown' in preview" :markdown="preview.markdown" />
    <pre v-else-if="'text' in preview" class="card">{{ preview.text }}</pre>
    <div v-else class="card flush">
      <DataTable
        :label="HANDOUTS[what].name"
        unfiltered
        :rows="preview.rows"
        :columns="columnsOf(preview.headings)"
      />
    </div>
    <p v-if="preview.excerpt" class="row muted">
      These are the first {{ preview.excerpt.shown }} of {{ preview.excerpt.total }} {{ preview.excerpt.of }}.
      The file has them all.
      <button class="button" @click="first = preview.excerpt.shown * 3">Show more</button>
    </p>
  </section>
  <MakingProgress v-else-if="!making" />
</template>

<style scoped>
select {
  max-width: 220px;
}
pre {
  margin: 0;
  font:
    13px/1.45 ui-monospace,
    monospace;
  white-space: pre-wrap;
}
[aria-busy='true'] {
  opacity: 0.4;
}
</style>

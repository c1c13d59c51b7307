<!-- This sheet beside the same person in another season, or beside someone else. -->
<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Season } from '#shared/season'
import type { Sheet } from '#shared/views/sheet'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import SeasonInput from '../../ui/SeasonInput.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import DataTable from '../../ui/DataTable.vue'

const { sheet } = defineProps<{ sheet: Sheet }>()
const saga = useSaga()
const { data: people } = useQuery('people.list', () => ({ at: sheet.season }))
const other = ref(sheet.id)
const firstChoice = (): Season =>
  other.value === sheet.id ? Math.max(sheet.since, sheet.season - 4) : sheet.season
const at = ref(firstChoice())
watch(other, () => (at.value = firstChoice()))
const everything = ref(false)

const { data: parts, error } = useQuery('body.compare', () => ({
  left: { id: other.value, at: at.value },
  right: { id: sheet.id, at: sheet.season },
}))
const shown = computed(() =>
  (parts.value ?? [])
    .flatMap(({ title, rows }) => rows.map((row) => ({ ...row, title })))
    .filter(({ differs }) => differs || everything.value),
)
const otherName = computed(() => people.value?.find(({ id }) => id === other.value)?.name)
</script>

<template>
  <section class="card stack">
    <div class="row">
      <label class="row">
        Compare with
        <select v-model="other">
          <option v-for="{ id, name } in people" :key="id" :value="id">{{ name }}</option>
        </select>
      </label>
      <label class="row">as of <SeasonInput :key="other" v-model="at" size="12" /></label>
      <label class="check push"><input v-model="everything" type="checkbox" /> Show what is the same</label>
    </div>
    <ErrorNotice :error />
    <DataTable
      v-if="shown.length"
      label="Comparison"
      :rows="shown"
      :band="(row) => row.title"
      :columns="[
        { label: 'What', value: (row) => row.label },
        {
          label: `${otherName}, ${saga.label(at)}`,
          id: 'left',
          text: (row) => row.left || '–',
          number: true,
        },
        {
          label: `${sheet.name}, ${saga.label(sheet.season)}`,
          id: 'right',
          text: (row) => row.right || '–',
          number: true,
        },
        { label: 'Difference', id: 'change', number: true },
      ]"
    >
      <template #change="{ row }"
        ><b>{{ row.change }}</b></template
      ></DataTable
    >
    <p v-else-if="parts" class="muted">Nothing differs. Choose another season, or someone else.</p>
  </section>
</template>

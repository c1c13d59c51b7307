<!-- This sheet beside the same person in another season, or beside someone else. -->
<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Season } from '#shared/season'
import type { Sheet } from '#shared/views/sheet'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import SeasonInput from '../../ui/SeasonInput.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'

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
    .map(({ title, rows }) => ({ title, rows: rows.filter(({ differs }) => differs || everything.value) }))
    .filter(({ rows }) => rows.length),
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
    <table v-if="shown.length" class="table" aria-label="Comparison">
      <thead>
        <tr>
          <td />
          <th class="number">{{ otherName }}, {{ saga.label(at) }}</th>
          <th class="number">{{ sheet.name }}, {{ saga.label(sheet.season) }}</th>
          <th class="number">Difference</th>
        </tr>
      </thead>
      <tbody v-for="{ title, rows } in shown" :key="title">
        <tr class="band">
          <th scope="rowgroup" colspan="4">{{ title }}</th>
        </tr>
        <tr v-for="{ label, left, right, change } in rows" :key="label">
          <td>{{ label }}</td>
          <td class="number">{{ left || '–' }}</td>
          <td class="number">{{ right || '–' }}</td>
          <td class="number">
            <b>{{ change }}</b>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else-if="parts" class="muted">Nothing differs. Choose another season, or someone else.</p>
  </section>
</template>

<style scoped>
.table :is(th, td) {
  padding: 5px 10px;
}
</style>

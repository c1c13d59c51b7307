<!-- The GM's words that name a secret, or seem to, and whether the players get them. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Passage } from '#shared/contract/secrets'
import { listed } from '#shared/words'
import { run } from '../../commands'
import { useQuery } from '../../query'
import DataTable from '../../ui/DataTable.vue'

const { data: passages } = useQuery('secrets.passages', () => ({}))
const withSettled = ref(false)
const doubtful = computed(() => passages.value?.filter(({ status }) => status === 'doubtful') ?? [])
const shown = computed(() => (withSettled.value ? (passages.value ?? []) : doubtful.value))
const decide = ({ text, secrets }: Passage, open: boolean): unknown =>
  run('secrets.decide', { text, secrets, open })
</script>

<template>
  <section v-if="passages?.length" class="card stack tight" aria-label="Passages">
    <header class="row spread">
      <h2>Passages that seem to name a secret</h2>
      <label v-if="passages.length > doubtful.length" class="check muted">
        <input v-model="withSettled" type="checkbox" /> Show settled ({{ passages.length - doubtful.length }})
      </label>
    </header>
    <p class="muted">
      {{
        doubtful.length ? 'Each is withheld from the players until you decide.' : 'None waits for your word.'
      }}
    </p>
    <DataTable
      v-if="shown.length"
      class="top"
      label="Passages"
      :rows="shown"
      :row-key="(row) => row.text"
      :columns="[
        { label: 'Passage', id: 'text', value: (row) => row.text },
        { label: 'Seems to name', value: (row) => listed(row.names) },
        { label: 'Where', id: 'where', value: (row) => row.where },
        { label: 'For the players', id: 'verdict' },
      ]"
    >
      <template #text="{ row }"
        ><p class="words">{{ row.text }}</p></template
      >
      <template #where="{ row }"
        ><RouterLink :to="row.to">{{ row.where }}</RouterLink></template
      >
      <template #verdict="{ row }">
        <span class="row nowrap">
          <span v-if="row.status !== 'doubtful'" class="tag plain">{{
            row.status === 'open' ? 'Shown' : 'Withheld'
          }}</span>
          <button v-if="row.status !== 'withheld'" class="button small" @click="decide(row, false)">
            Withhold
          </button>
          <button v-if="row.status !== 'open'" class="button small" @click="decide(row, true)">Show</button>
        </span>
      </template>
    </DataTable>
  </section>
</template>

<style scoped>
.words {
  max-width: 70ch;
  white-space: pre-line;
  overflow-wrap: anywhere;
}
.nowrap {
  flex-wrap: nowrap;
}
</style>

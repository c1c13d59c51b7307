<!-- How the saga would come out of the years. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { YearsPassed } from '#shared/contract/off-stage'
import { plain } from '#shared/words'
import DataTable from '../../ui/DataTable.vue'
import FigureTile from '../../ui/FigureTile.vue'

const { result } = defineProps<{ result: YearsPassed }>()
const dead = computed(() => result.people.filter(({ death }) => death).map(({ name }) => name))
</script>

<template>
  <div class="tiles">
    <FigureTile label="Deaths" :figure="dead.length"
      >{{ dead.slice(0, 5).join(', ') }}{{ dead.length > 5 ? '…' : '' }}</FigureTile
    >
    <FigureTile label="Seasons chosen" :figure="result.chosen"
      >for magi and apprentices with no plan</FigureTile
    >
    <FigureTile label="Pawns of vis" :figure="plain(result.pawns.after)"
      >now {{ plain(result.pawns.before) }}</FigureTile
    >
    <FigureTile label="Entries" :figure="result.entries">each can be mended later</FigureTile>
  </div>
  <section v-if="result.warnings.length" class="card stack tight">
    <h2>Warnings</h2>
    <DataTable
      label="Warnings"
      bare
      :height="200"
      :rows="result.warnings.map((text) => ({ text }))"
      :columns="[{ label: 'Warning', value: (row) => row.text, class: 'warn' }]"
    />
  </section>
  <div class="columns">
    <div class="card flush">
      <DataTable
        class="top"
        label="How everyone comes out"
        :rows="result.people"
        :columns="[
          { label: 'Who', id: 'who', value: (row) => row.name, heads: true, width: '160px' },
          { label: 'Age', value: (row) => row.age, number: true },
          { label: 'What changes', id: 'changes', text: (row) => [row.death, ...row.changes].join(' ') },
        ]"
      >
        <template #who="{ row }"
          >{{ row.name }}
          <div class="muted small">{{ row.title }}</div></template
        >
        <template #changes="{ row: { death, changes } }">
          <b v-if="death" class="bad">{{ death }}. </b>
          <template v-for="(change, place) in changes" :key="change"
            >{{ place ? ' · ' : ''
            }}<span :class="{ nowrap: change.length < 30 }">{{ change }}</span></template
          >
          <span v-if="!changes.length" class="muted">No score changes</span>
        </template></DataTable
      >
      <p v-if="!result.people.length" class="muted">
        Nobody is on stage, so only the date and the covenant move on.
      </p>
    </div>
    <section class="card stack tight">
      <h2>The years</h2>
      <DataTable
        class="top"
        label="The years"
        bare
        :height="560"
        :rows="result.news"
        :columns="[
          { label: 'Year', value: (row) => row.year, class: 'nowrap muted' },
          { label: 'News', text: (row) => row.sentences.join(' ') },
        ]"
      />
      <p v-if="!result.news.length" class="muted">They pass quietly.</p>
    </section>
  </div>
</template>

<style scoped>
.flush > p {
  padding: 8px;
}
</style>

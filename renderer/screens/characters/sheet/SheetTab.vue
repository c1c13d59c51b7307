<script setup lang="ts">
import { computed } from 'vue'
import { formatArts } from '#shared/arts'
import { ABILITY_GROUP_NAMES } from '#shared/catalogue'
import { BODY_BLOCKS } from '#shared/views/combat'
import type { Sheet } from '#shared/views/sheet'
import BlockTable from '../../../ui/BlockTable.vue'
import TotalValue from '../../../ui/TotalValue.vue'
import LikenessCard from './LikenessCard.vue'
import RecordButton from '../../../parts/body/RecordButton.vue'
import StandingCard from './StandingCard.vue'
import CharacteristicStrip from '../../../parts/sheet/CharacteristicStrip.vue'
import ConditionLine from '../../../parts/sheet/ConditionLine.vue'
import PairTables from '../../../parts/sheet/PairTables.vue'
import TotalList from '../../../parts/sheet/TotalList.vue'
import GrowthCard from './GrowthCard.vue'
import ScoreList from '../../../parts/sheet/ScoreList.vue'
import DataTable from '../../../ui/DataTable.vue'
import TraitsCard from './TraitsCard.vue'

const { sheet } = defineProps<{ sheet: Sheet }>()
const arts = computed(() => Object.values(sheet.arts))
const lists = computed(() =>
  sheet.abilities.some(({ group }) => group)
    ? Object.entries(ABILITY_GROUP_NAMES)
        .map(([id, name]) => ({
          title: `${name}s`,
          scores: sheet.abilities.filter(({ group }) => group === id),
        }))
        .filter(({ scores }) => scores.length)
    : [{ title: 'Abilities', scores: sheet.abilities }],
)
const rolls = computed(() => sheet.totals?.groups.find(({ id }) => id === 'rolls'))
const work = computed(() => sheet.totals?.groups.find(({ id }) => id === 'work'))
const combat = computed(() => sheet.blocks.find(({ title }) => title === BODY_BLOCKS.combat))
const blocks = computed(() =>
  sheet.blocks.filter(({ title, ownTab }) => !ownTab || title === BODY_BLOCKS.resistance),
)
</script>

<template>
  <div class="columns">
    <div class="stack">
      <p v-for="{ warping, brings } in sheet.due" :key="warping" class="notice row spread">
        Warping {{ warping }} brings {{ brings }}, in keeping with its source.
        <RecordButton
          :title="`Warping ${warping} brings ${brings}`"
          :event="{ kind: 'trait', who: sheet.id, warping }"
          >Choose it</RecordButton
        >
      </p>
      <ConditionLine :condition="sheet.condition" />
      <CharacteristicStrip :sheet />
      <section v-if="arts.length" class="card">
        <h2>Arts</h2>
        <ScoreList class="arts" :scores="arts" />
      </section>
      <PairTables :tables="sheet.totals?.pairs ?? []" />
      <BlockTable v-if="combat && !arts.length" :block="combat" />
      <section v-for="{ title, scores } in lists" :key="title" class="card">
        <h2>{{ title }}</h2>
        <ScoreList v-if="scores.length" class="abilities" :scores />
        <p v-else class="muted">None yet. Add them with Edit, or let the seasons teach them.</p>
      </section>
      <BlockTable v-for="block in blocks" :key="block.title" :block />
      <TotalList v-if="work" :group="work" />
      <GrowthCard :sheet />
    </div>
    <div class="stack">
      <LikenessCard :sheet />
      <section v-if="sheet.projects.length" class="card">
        <h2>Work in hand</h2>
        <label v-for="{ label, points, needed } in sheet.projects" :key="label" class="project">
          {{ label }} <span class="muted nowrap">{{ points }} of {{ needed }} points</span>
          <progress :value="points" :max="needed" />
        </label>
      </section>
      <section v-if="sheet.spells.length" class="card">
        <h2>Spells</h2>
        <DataTable
          label="Spells known"
          unfiltered
          :rows="sheet.spells"
          :columns="[
            { label: 'Name', id: 'name', value: (row) => row.name },
            { label: 'Casting', id: 'casting', value: (row) => row.casting.value, number: true },
            { label: 'Pen.', id: 'penetration', value: (row) => row.penetration?.value, number: true },
          ]"
        >
          <template #name="{ row }"
            >{{ row.name }}
            <span class="muted small nowrap">{{ formatArts(row) }} {{ row.level }}</span></template
          >
          <template #casting="{ row }"><TotalValue :total="row.casting" sign /></template>
          <template #penetration="{ row }"
            ><TotalValue v-if="row.penetration" :total="row.penetration" sign /></template
        ></DataTable>
      </section>
      <TotalList v-if="rolls" :group="rolls" />
      <TraitsCard :sheet />
      <StandingCard :sheet />
    </div>
  </div>
</template>

<style scoped>
.arts {
  columns: 3;
}
.abilities {
  columns: 290px 2;
}
.project {
  display: block;
  margin-top: 6px;
}
progress {
  width: 100%;
  accent-color: var(--accent-fill);
}
.data-table :deep(.table :is(th, td)) {
  padding: 5px 4px;
}
</style>

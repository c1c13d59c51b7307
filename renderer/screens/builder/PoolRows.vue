<!-- How one pool of points is spent. -->
<script setup lang="ts">
import { computed } from 'vue'
import { isArt } from '#shared/arts'
import type { PoolView, Spending, SpendingView } from '#shared/build'
import type { Spell } from '#shared/spell'
import type { Total } from '#shared/total'
import { plain } from '#shared/words'
import SearchPicker from '../../ui/SearchPicker.vue'
import TotalValue from '../../ui/TotalValue.vue'
import NumberBox from '../../parts/sheet/NumberBox.vue'
import RowList from '../../parts/sheet/RowList.vue'
import SpellRows from '../../parts/sheet/SpellRows.vue'
import { named, type SpellRow } from '../../parts/sheet/typed'
import type { Choices, SpendingRow } from './choices'

const { pool } = defineProps<{ pool: PoolView; known: readonly Spell[] }>()
const choices = defineModel<Choices>({ required: true })

const rows = computed({
  get: () => choices.value.spent[pool.id] ?? [],
  set: (list) => (choices.value.spent[pool.id] = list),
})
const spells = computed({
  get: () => choices.value.spells[pool.id] ?? [],
  set: (list) => (choices.value.spells[pool.id] = list),
})
const options = computed(() => pool.subjects.map((name) => ({ value: name, label: name })))

const viewOf = (row: SpendingRow): SpendingView | undefined => pool.rows[named(rows.value).indexOf(row)]
const reached = (view?: SpendingView): string =>
  view ? `${view.score}${view.extra ? ` (${view.extra})` : ''}` : ''
const capsOf = ({ name, level }: SpellRow): Total[] =>
  pool.spells
    .filter((one) => one.name === name && one.level === level)
    .slice(0, 1)
    .map(({ cap }) => cap)
const take = (list: Spending[]): void => void (rows.value = list.map((row) => ({ ...row })))
</script>

<template>
  <RowList
    v-if="pool.buys !== 'spells'"
    v-model="rows"
    :title="pool.label"
    :hint="`${plain(pool.left)} xp left to spend`"
    :blank="{ name: '' }"
  >
    <template #above>
      <p class="muted small">{{ pool.hint }}</p>
      <p v-if="pool.packages.length && !named(rows).length" class="row packages">
        <span class="muted small">Start from</span>
        <button v-for="one in pool.packages" :key="one.label" class="button small" @click="take(one.rows)">
          {{ one.label }}
        </button>
      </p>
    </template>
    <template #default="{ row, number }">
      <SearchPicker
        v-model="row.name"
        :options
        free
        maxlength="200"
        :aria-label="`${pool.label} ${number}`"
        placeholder="Add a subject"
      />
      <template v-if="row.name">
        <NumberBox
          v-model="row.xp"
          :max="100000"
          aria-required="true"
          :aria-label="`xp in ${row.name}`"
          placeholder="xp"
        />
        <button
          class="button quiet small"
          :aria-label="`Lower ${row.name}`"
          @click="row.xp = viewOf(row)?.lower"
        >
          −
        </button>
        <output class="score" :aria-label="`Score in ${row.name}`">{{ reached(viewOf(row)) }}</output>
        <button
          class="button quiet small"
          :aria-label="`Raise ${row.name}`"
          @click="row.xp = viewOf(row)?.raise"
        >
          +
        </button>
        <input
          v-model="choices.specialities[row.name]"
          class="grows"
          :class="{ unasked: isArt(row.name) }"
          maxlength="200"
          :aria-label="`Speciality in ${row.name}`"
          placeholder="speciality"
        />
      </template>
    </template>
  </RowList>
  <SpellRows v-if="pool.buys !== 'xp'" v-slot="{ row }" v-model="spells" :known>
    <span v-for="cap in capsOf(row)" :key="cap.label" class="small nowrap cap"
      ><span class="muted">up to </span><TotalValue :total="cap"
    /></span>
    <span v-if="!capsOf(row).length" class="small warn cap">not counted</span>
  </SpellRows>
</template>

<style scoped>
.packages {
  margin-block: 8px;
}
.score {
  min-width: 48px;
  font-weight: 600;
  text-align: center;
  white-space: nowrap;
}
.cap {
  min-width: 52px;
}
.unasked {
  visibility: hidden;
}
</style>

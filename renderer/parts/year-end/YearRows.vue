<!-- The items of one kind that each come to so many pawns: harvests, standing costs or wages. -->
<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '#shared/words'
import { awaited } from '#shared/unthrown'
import type { YearEndItem } from '#shared/views/year-end'
import TotalValue from '../../ui/TotalValue.vue'
import WarningList from '../../ui/WarningList.vue'
import ChoiceNumber from './ChoiceNumber.vue'
import CountBox from './CountBox.vue'
import ItemDie from './ItemDie.vue'
import type { Counting } from './pass'
import RollRest from './RollRest.vue'

const { items, kind } = defineProps<{
  pass: Counting
  items: readonly YearEndItem[]
  kind: string
  title: string
  subject: string
  sum: string
}>()
const rows = computed(() =>
  items
    .filter((item) => item.kind === kind)
    .map((item) => ({
      item,
      total: item.account.lines[0]?.totals[0],
      details: item.account.lines[0]?.details,
    })),
)
const pawns = computed(() =>
  rows.value.reduce((all, { item, total }) => all + (item.skipped ? 0 : (total?.value ?? 0)), 0),
)
const rolled = computed(() => rows.value.some(({ item }) => item.account.rolls.length))
</script>

<template>
  <section v-if="rows.length || $slots.default" class="card">
    <header class="row spread">
      <h2>{{ title }}</h2>
      <p v-if="rows.length" class="muted push">{{ counted(pawns, 'pawn') }} {{ sum }}</p>
      <RollRest :pass :items="rows.map(({ item }) => item)" />
    </header>
    <table v-if="rows.length" class="table" :aria-label="title">
      <thead>
        <tr>
          <th>{{ subject }}</th>
          <th>Set to</th>
          <th class="number">Pawns</th>
          <th>Result</th>
          <th v-if="rolled">Die</th>
          <th class="number">Counts</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ item, total, details } in rows" :key="item.key" :class="{ muted: item.skipped }">
          <th scope="row">{{ item.name }}</th>
          <td class="figure">
            <ChoiceNumber :pass :item input="pawns" :label="`Pawns for ${item.name}`" :min="0" :max="1000" />
          </td>
          <td class="number figure"><TotalValue v-if="total && !item.skipped" :total /></td>
          <td v-if="item.skipped">Left off, and still owed</td>
          <td v-else-if="awaited(item.account)" class="muted">Waiting for the die</td>
          <td v-else>
            {{ details?.join(' · ') }}
            <WarningList :warnings="item.account.warnings" />
          </td>
          <td v-if="rolled"><ItemDie :pass :item purpose="yield" /></td>
          <td class="number figure"><CountBox :pass :item /></td>
        </tr>
      </tbody>
    </table>
    <p v-else class="muted"><slot /></p>
  </section>
</template>

<style scoped>
th[scope='row'] {
  width: 28%;
  overflow-wrap: anywhere;
}
td {
  padding-block: 4px;
}
.figure {
  width: 62px;
}
</style>

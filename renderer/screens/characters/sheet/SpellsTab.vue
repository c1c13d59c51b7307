<script setup lang="ts">
import { computed } from 'vue'
import { formatArts, FORMS } from '#shared/arts'
import type { Sheet } from '#shared/views/sheet'
import EmptyState from '../../../ui/EmptyState.vue'
import LookUp from '../../../ui/LookUp.vue'
import TotalValue from '../../../ui/TotalValue.vue'
import RecordButton from '../../../parts/body/RecordButton.vue'
import PairTables from '../../../parts/sheet/PairTables.vue'
import TotalList from '../../../parts/sheet/TotalList.vue'
import DataTable from '../../../ui/DataTable.vue'

const { sheet } = defineProps<{ sheet: Sheet }>()
const spells = computed(() => FORMS.flatMap((form) => sheet.spells.filter((spell) => spell.form === form)))
const rolls = computed(() => sheet.totals?.groups.find(({ id }) => id === 'rolls'))
</script>

<template>
  <div class="stack">
    <div v-if="spells.length" class="card flush">
      <DataTable
        label="Spells"
        :rows="spells"
        :band="(spell) => spell.form"
        :row-key="(spell) => spell.name + spell.level"
        :columns="[
          { label: 'Name', id: 'name', value: (spell) => spell.name },
          {
            label: 'Level',
            value: (spell) => spell.level,
            text: (spell) => `${formatArts(spell)} ${spell.level}`,
            class: 'nowrap',
          },
          { label: 'Range', value: (spell) => spell.range },
          { label: 'Duration', value: (spell) => spell.duration },
          { label: 'Target', value: (spell) => spell.target },
          { label: 'Mastery', id: 'mastery', value: (spell) => spell.mastery, number: true },
          { label: 'Casting', id: 'casting', value: (spell) => spell.casting.value, number: true },
          {
            label: 'Penetration',
            id: 'penetration',
            value: (spell) => spell.penetration?.value,
            number: true,
          },
        ]"
      >
        <template #name="{ row: spell }"
          >{{ spell.name }}<LookUp :words="spell.name" kind="spells" />
          <span v-if="spell.ritual" class="tag plain">ritual</span>
          <span v-if="spell.focus" class="tag plain">focus</span>
          <span v-for="(ability, place) in spell.masteryAbilities" :key="place" class="tag">{{
            ability
          }}</span>
          <p v-if="spell.notes" class="muted small">{{ spell.notes }}</p></template
        >
        <template #mastery="{ row: spell }"
          ><RecordButton
            v-if="spell.mastery || spell.masteryAbilities.length"
            :aria-label="`Mastery ${spell.mastery}: choose the abilities of ${spell.name}`"
            :title="`Mastery of ${spell.name}`"
            :event="{
              kind: 'masteryAbilities',
              who: sheet.id,
              spell: spell.name,
              abilities: spell.masteryAbilities.length ? spell.masteryAbilities : [''],
            }"
            >{{ spell.mastery }} ·
            {{ spell.masteryAbilities.length < spell.mastery ? 'Choose' : 'Change' }}</RecordButton
          ></template
        >
        <template #casting="{ row }"><TotalValue :total="row.casting" sign /></template>
        <template #penetration="{ row }"
          ><TotalValue v-if="row.penetration" :total="row.penetration" sign /></template
      ></DataTable>
      <p class="muted small">
        Casting and Penetration are without the die and the aura. Click a figure to roll it and see its terms.
        A spell is mastered by a season of practice in it.
      </p>
    </div>
    <EmptyState v-else title="No spells yet" text="Add those already known, or plan a season to invent one.">
      <RouterLink class="button" :to="`/characters/${sheet.id}/edit`">Add spells</RouterLink>
    </EmptyState>
    <div v-if="sheet.totals?.pairs.length" class="columns">
      <PairTables :tables="sheet.totals.pairs" />
      <TotalList v-if="rolls" :group="rolls" />
    </div>
  </div>
</template>

<style scoped>
.card > p {
  padding: 6px 8px;
}
.tag + .tag {
  margin-left: 4px;
}
</style>

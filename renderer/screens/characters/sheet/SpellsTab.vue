<script setup lang="ts">
import { computed } from 'vue'
import { formatArts, FORMS } from '#shared/arts'
import type { Sheet } from '#shared/views/sheet'
import EmptyState from '../../../ui/EmptyState.vue'
import TotalValue from '../../../ui/TotalValue.vue'
import RecordButton from '../../../parts/body/RecordButton.vue'

const { sheet } = defineProps<{ sheet: Sheet }>()
const groups = computed(() =>
  FORMS.map((form) => ({ form, spells: sheet.spells.filter((spell) => spell.form === form) })).filter(
    ({ spells }) => spells.length,
  ),
)
</script>

<template>
  <div v-if="groups.length" class="card flush">
    <table class="table" aria-label="Spells">
      <thead>
        <tr>
          <th v-for="label in ['Name', 'Level', 'Range', 'Duration', 'Target']" :key="label">{{ label }}</th>
          <th class="number">Mastery</th>
          <th class="number">Casting</th>
        </tr>
      </thead>
      <tbody v-for="{ form, spells } in groups" :key="form">
        <tr class="band">
          <th scope="rowgroup" colspan="7">{{ form }}</th>
        </tr>
        <tr v-for="spell in spells" :key="spell.name + spell.level">
          <td>
            {{ spell.name }} <span v-if="spell.ritual" class="tag plain">ritual</span>
            <span v-if="spell.focus" class="tag plain">focus</span>
            <span v-for="(ability, place) in spell.masteryAbilities" :key="place" class="tag">{{
              ability
            }}</span>
            <p v-if="spell.notes" class="muted small">{{ spell.notes }}</p>
          </td>
          <td class="nowrap">{{ formatArts(spell) }} {{ spell.level }}</td>
          <td>{{ spell.range }}</td>
          <td>{{ spell.duration }}</td>
          <td>{{ spell.target }}</td>
          <td class="number">
            <RecordButton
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
            >
          </td>
          <td class="number"><TotalValue :total="spell.casting" sign /></td>
        </tr>
      </tbody>
    </table>
    <p class="muted small">
      Casting is without the die and the aura. Click a figure to see its terms. A spell is mastered by a
      season of practice in it.
    </p>
  </div>
  <EmptyState v-else title="No spells yet" text="Add those already known, or plan a season to invent one.">
    <RouterLink class="button" :to="`/characters/${sheet.id}/edit`">Add spells</RouterLink>
  </EmptyState>
</template>

<style scoped>
.table :is(th, td):first-child,
.table :is(th, td):last-child,
.card > p {
  padding: 6px 14px;
}
.tag + .tag {
  margin-left: 4px;
}
</style>

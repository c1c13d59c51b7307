<script setup lang="ts">
import { computed } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { formatArts } from '#shared/arts'
import { signed } from '#shared/words'
import CharacteristicStrip from '../parts/sheet/CharacteristicStrip.vue'
import ConditionLine from '../parts/sheet/ConditionLine.vue'
import { captionOf, fullName } from '../parts/sheet/heading'
import PairTables from '../parts/sheet/PairTables.vue'
import ScoreList from '../parts/sheet/ScoreList.vue'
import TotalList from '../parts/sheet/TotalList.vue'
import { useQuery } from '../query'
import BlockTable from '../ui/BlockTable.vue'
import ErrorNotice from '../ui/ErrorNotice.vue'
import PersonTabs from './PersonTabs.vue'
import { useTurn } from './turn'

const [route, router, turn] = [useRoute(), useRouter(), useTurn()]
const who = computed({
  get: () => String(route.params.id || turn.facts.people[0]?.id),
  set: (id) => void router.push(`/characters/${id}`),
})
const { data: sheet, error } = useQuery('people.sheet', () => ({ id: who.value }))
const lists = computed(() => {
  if (!sheet.value) return []
  const { spells, virtues, flaws, personality, reputations, projects } = sheet.value
  return [
    {
      title: 'Work in hand',
      rows: projects.map(({ label, points, needed }) => [label, `${points} of ${needed}`]),
    },
    {
      title: 'Spells',
      headings: ['Name', 'Level', 'Casting'],
      signed: true,
      rows: spells.map((spell) => [spell.name, `${formatArts(spell)}\u00a0${spell.level}`, spell.casting]),
    },
    { title: 'Virtues', rows: virtues.map(({ name, cost }) => [name, cost]) },
    { title: 'Flaws', rows: flaws.map(({ name, cost }) => [name, cost]) },
    { title: 'Personality', rows: personality.map(({ name, score }) => [name, signed(score)]) },
    {
      title: 'Reputations',
      rows: reputations.map(({ content, type, score }) => [content, `${type} ${score}`]),
    },
  ].filter(({ rows }) => rows.length)
})
</script>

<template>
  <PersonTabs v-model="who" />
  <ErrorNotice :error />
  <template v-if="sheet">
    <div>
      <h2>{{ fullName(sheet) }}</h2>
      <p class="muted">{{ captionOf(sheet) }}</p>
    </div>
    <div class="columns">
      <div class="stack">
        <ConditionLine :condition="sheet.condition" />
        <CharacteristicStrip :sheet />
        <section
          v-for="(scores, title) in { Arts: Object.values(sheet.arts), Abilities: sheet.abilities }"
          v-show="scores.length"
          :key="title"
          class="card"
        >
          <h2>{{ title }}</h2>
          <ScoreList :class="title.toLowerCase()" :scores />
        </section>
        <PairTables class="block" :tables="sheet.totals?.pairs ?? []" />
        <BlockTable v-for="block in sheet.blocks" :key="block.title" class="block" :block />
      </div>
      <div class="stack">
        <BlockTable v-for="block in lists" :key="block.title" :block /><TotalList
          v-for="group in sheet.totals?.groups"
          :key="group.id"
          :group
        />
      </div>
    </div>
  </template>
</template>

<style scoped>
.arts {
  columns: 150px 3;
}
.abilities {
  columns: 290px 2;
}
.block {
  overflow-x: auto;
}
</style>

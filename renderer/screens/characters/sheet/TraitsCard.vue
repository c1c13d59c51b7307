<!-- Virtues, Flaws, Personality Traits, and the facts that the heading has no room for. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Sheet } from '#shared/views/sheet'
import { signed } from '#shared/words'
import LookUp from '../../../ui/LookUp.vue'
import XpBar from '../../../ui/XpBar.vue'
import { useQuery } from '../../../query'
import { call } from '../../../client'
import { orToast, perform } from '../../../commands'
import UnknownTrait from '../../../parts/sheet/UnknownTrait.vue'

const { sheet } = defineProps<{ sheet: Sheet }>()
const { data: master } = useQuery('people.sheet', () =>
  sheet.facts.master ? { id: sheet.facts.master, at: sheet.season } : null,
)
const traits = computed(() =>
  Object.entries({ Virtues: sheet.virtues, Flaws: sheet.flaws }).filter(([, list]) => list.length),
)
const facts = computed(() =>
  Object.entries({
    Born: sheet.facts.born,
    [sheet.notation.ritual]: sheet.facts.longevity && signed(sheet.facts.longevity),
    Might: sheet.facts.might,
    Personality: sheet.personality.map(({ name, score }) => `${name}\u00a0${signed(score)}`).join(', '),
  }).filter(([, value]) => value),
)

const reword = async (key: string, name: string): Promise<void> => {
  const asked = { id: sheet.id, at: sheet.season }
  const { sheet: draft } = await call('people.draft', asked)
  const traits = draft.traits.map((trait) => (trait.key === key ? { ...trait, name } : trait))
  await perform('people.change', { ...asked, sheet: { ...draft, traits } })
}
</script>

<template>
  <section v-for="[title, list] in traits" :key="title" class="card">
    <h2>{{ title }}</h2>
    <ul class="bare-list">
      <li v-for="(trait, place) in list" :key="place" class="look-up-row">
        <span>
          {{ trait.name }}<LookUp :id="trait.id" :words="trait.name" kind="traits" />
          <span v-if="trait.computed" class="tag plain" title="Saga Keeper counts it in the totals"
            >counted</span
          >
          <span v-if="trait.ticked" class="tag plain" title="Tick it under Dice, on a roll that it bears on"
            >tick on a roll</span
          >
          <span
            v-else-if="!trait.computed && !trait.likely"
            class="table muted small"
            title="It changes no figure here: play it at the table"
            >for the table</span
          >
        </span>
        <span class="muted small">{{ trait.cost }}</span>
        <UnknownTrait
          v-if="trait.likely"
          :likely="trait.likely"
          @meant="orToast(reword(trait.key, $event))"
        />
      </li>
    </ul>
    <p v-if="list.some(({ cost }) => cost.endsWith('*'))" class="muted small">
      * 5th edition stand-in. Type the points under Edit.
    </p>
  </section>
  <section class="card">
    <h2>Particulars</h2>
    <dl>
      <div v-if="master">
        <dt>Master</dt>
        <dd>
          <RouterLink :to="`/characters/${master.id}`">{{ master.name }}</RouterLink>
        </dd>
      </div>
      <div v-for="[label, value] in facts" :key="label">
        <dt>{{ label }}</dt>
        <dd>{{ value }}</dd>
      </div>
      <div
        v-for="(worn, label) in { Decrepitude: sheet.decrepitude, [sheet.notation.warping]: sheet.warping }"
        :key="label"
      >
        <dt>{{ label }}</dt>
        <dd class="row">
          <b>{{ worn.score }}</b><XpBar :progress="worn" unit="points" />
        </dd>
      </div>
    </dl>
  </section>
</template>

<style scoped>
li,
dl > div {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 14px;
  padding: 5px 4px;
  border-bottom: 1px solid var(--line);
}
.tag + .tag,
.table {
  margin-left: 4px;
  white-space: nowrap;
}
li:has(.unknown) {
  flex-wrap: wrap;
  row-gap: 2px;
}

dt {
  color: var(--muted);
  white-space: nowrap;
}
dd {
  overflow-wrap: anywhere;
  text-align: right;
}
</style>

<script setup lang="ts">
import { computed, reactive, watch } from 'vue'
import { PHASE } from '#shared/entry'
import { seasonName } from '#shared/season'
import { counted } from '#shared/words'
import type { Pass } from '../../parts/year-end/pass'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import RollInput from '../../parts/seasons/RollInput.vue'
import SeasonGrid from '../../parts/seasons/SeasonGrid.vue'
import { vDiceKeys } from '../../parts/year-end/dice-keys'
import GainsTable from './GainsTable.vue'

const { pass } = defineProps<{ pass: Pass }>()
const saga = useSaga()

/** A row stays once its gaps are filled, so that the cursor is not pulled from under her. */
const listed = reactive(new Set<string>())
watch(
  () => pass.preview.gaps,
  (gaps) => gaps.forEach(({ who }) => listed.add(who)),
  { immediate: true },
)
const { data: grid, error } = useQuery('seasons.grid', () => (listed.size ? { year: pass.draft.year } : null))
const thrown = computed(() =>
  pass.preview.items.filter(({ phase, account }) => phase === PHASE.activities && account.rolls.length),
)
</script>

<template>
  <section class="card stack tight">
    <header class="row spread">
      <h2>Empty seasons</h2>
      <p v-if="pass.preview.gaps.length" class="muted">
        {{ counted(pass.preview.gaps.length, 'season') }} to fill here, or to leave as gaps for later
      </p>
      <p v-else class="muted">None: the open seasons close from their plans and routines</p>
    </header>
    <ErrorNotice :error />
    <SeasonGrid v-if="grid" :grid :only="listed" class="gaps" />
  </section>
  <section v-if="thrown.length" v-dice-keys="() => pass" class="card">
    <header class="row spread">
      <h2>The seasons’ dice</h2>
      <p class="muted">Type your own dice over any of these</p>
    </header>
    <table class="table">
      <thead>
        <tr>
          <th>Who</th>
          <th>Season</th>
          <th>Die</th>
          <th>Result</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="item in thrown" :key="item.key">
          <th scope="row">{{ item.name }}</th>
          <td>{{ seasonName(item.season, saga.opens) }}: {{ item.account.lines[0]?.title }}</td>
          <td>
            <span class="row">
              <template v-for="roll in item.account.rolls" :key="roll.purpose">
                <span v-if="roll.kind === 'botch'" class="muted">botch</span>
                <RollInput
                  :model-value="pass.draft.dice[item.key] ?? {}"
                  :roll
                  :label="`${item.name}, ${seasonName(item.season, saga.opens)}: ${roll.label}`"
                  @update:model-value="pass.setDice(item, $event)"
                />
              </template>
            </span>
          </td>
          <td>{{ item.account.lines[0]?.details.join(' · ') }}</td>
        </tr>
      </tbody>
    </table>
  </section>
  <section class="card">
    <h2>Everyone’s gains</h2>
    <GainsTable v-if="pass.preview.report.people.length" :people="pass.preview.report.people" />
    <p v-else class="muted">
      Nobody has gained experience yet. Plan the year in <RouterLink to="/seasons">Seasons</RouterLink>.
    </p>
  </section>
</template>

<style scoped>
.card > header:first-child:has(+ .gaps, + p),
.card > header:only-child {
  margin: 0;
}
/* Above the buttons of the pass. */
.gaps :deep(.bar) {
  bottom: 20px;
}
.gaps :deep(td) {
  scroll-margin-bottom: 110px;
}
</style>

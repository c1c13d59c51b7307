<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import type { Args } from '#shared/contract/index'
import { fieldsOf } from '#shared/fields'
import { Occasion } from '#shared/topics/fights'
import { perform, run } from '../../../commands'
import { useQuery } from '../../../query'
import { useSaga } from '../../../stores/saga'
import EmptyState from '../../../ui/EmptyState.vue'
import ErrorNotice from '../../../ui/ErrorNotice.vue'
import FormDialog from '../../../ui/form/FormDialog.vue'
import PageHeader from '../../../ui/PageHeader.vue'
import DiceTabs from '../DiceTabs.vue'
import EndDialog from './EndDialog.vue'
import FighterTable from './FighterTable.vue'
import FightLog from './FightLog.vue'
import JoinDialog from './JoinDialog.vue'
import PastFights from './PastFights.vue'
import StartDialog from './StartDialog.vue'
import type { Draft } from './step-form'
import StepDialog from './StepDialog.vue'
import TurnCard from './TurnCard.vue'

const saga = useSaga()
const { data: view, error } = useQuery('fights.view', () => ({}))
const { data: tonight } = useQuery('tonight.view', () => (view.value === null ? {} : null))
const doing = ref<'fight' | 'certamen' | 'join' | 'change' | 'end'>()
const step = shallowRef<{ title: string; initial: Draft; place?: number }>()
// A dialog goes with the fight that it was for, or with the want of one.
watch(
  () => Boolean(view.value),
  () => (doing.value = step.value = undefined),
)

const caption = computed(() => {
  if (!view.value) return 'A fight or a certamen, blow by blow.'
  const { certamen } = view.value.fight
  const what = certamen ? `A certamen in ${certamen.technique} ${certamen.form}` : 'A fight'
  return `${what}, ${saga.label(view.value.season)}. The sheets do not change until it ends.`
})
const isReady = computed(() => new Set(view.value?.parties.map(({ side }) => side)).size > 1)
</script>

<template>
  <PageHeader :title="view?.fight.title ?? 'Dice'" :caption>
    <template v-if="view">
      <button v-if="!view.fight.certamen || !isReady" class="button" @click="doing = 'join'">
        Add fighters
      </button>
      <button
        v-if="isReady && !view.fight.certamen"
        class="button"
        @click="run('fights.step', { step: { kind: 'round' } })"
      >
        Next round
      </button>
      <button class="button" @click="doing = 'change'">Title and aura</button>
      <button class="button" @click="doing = 'end'">End…</button>
    </template>
  </PageHeader>
  <ErrorNotice :error />
  <DiceTabs />
  <template v-if="view">
    <div class="fight">
      <div class="stack">
        <FighterTable v-if="view.parties.length" :view @open="step = $event" />
        <FightLog :view @open="step = $event" />
      </div>
      <TurnCard v-if="isReady" :view @end="doing = 'end'" />
      <EmptyState
        v-else
        title="It takes two sides"
        text="Add people from the saga, paste a stat block, or type a few figures."
      >
        <button class="button primary" @click="doing = 'join'">Add the other side</button>
      </EmptyState>
    </div>
    <JoinDialog v-if="doing === 'join'" :view @close="doing = undefined" />
    <EndDialog v-if="doing === 'end'" :view @close="doing = undefined" />
    <StepDialog v-if="step" :view v-bind="step" @close="step = undefined" />
    <FormDialog
      v-if="doing === 'change'"
      title="Title and aura"
      :fields="fieldsOf(Occasion)"
      :initial="Occasion.parse(view.fight)"
      :submit="(values) => perform('fights.change', values as Args<'fights.change'>)"
      @close="doing = undefined"
    />
  </template>
  <template v-else-if="view === null">
    <EmptyState
      title="No fight is under way"
      text="The app keeps the Initiative, the totals, the wounds and the Fatigue. You type the table’s dice, or have them rolled."
    >
      <button class="button primary" @click="doing = 'fight'">Start a fight</button>
      <button class="button" @click="doing = 'certamen'">Start a certamen</button>
    </EmptyState>
    <PastFights />
    <StartDialog
      v-if="doing && tonight !== undefined"
      :tonight
      :certamen="doing === 'certamen'"
      @close="doing = undefined"
    />
  </template>
</template>

<style scoped>
.fight {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(340px, 2fr);
  align-items: start;
  gap: var(--gap);
}
</style>

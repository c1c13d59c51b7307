<script setup lang="ts">
import { shallowRef } from 'vue'
import { counted, plain, signed } from '#shared/words'
import EmptyState from '../../ui/EmptyState.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import FigureTile from '../../ui/FigureTile.vue'
import EventDialog from '../../ui/form/EventDialog.vue'
import TotalValue from '../../ui/TotalValue.vue'
import { useOldEdition } from '../../parts/editions/old-edition'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import BudgetCard from './BudgetCard.vue'
import RecordLists from './RecordLists.vue'
import SingleRecord from './SingleRecord.vue'
import TreasuryLedger from './TreasuryLedger.vue'

const TITLES = {
  money: 'Money in or out',
  moneyCounted: 'Count the treasury',
  loyalty: 'Loyalty won or lost',
}

const saga = useSaga()
const oldEdition = useOldEdition()
const { data: accounts, error } = useQuery('covenant.accounts', () => ({ at: saga.season }))
const entering = shallowRef<keyof typeof TITLES>()
</script>

<template>
  <ErrorNotice :error />
  <template v-if="accounts?.year">
    <p v-if="oldEdition" class="muted">Costs and loyalty use the 5th edition’s figures, as a stand-in.</p>
    <div class="tiles">
      <FigureTile label="Treasury" :figure="counted(accounts.treasury, 'pound')"
        >Its entries are listed below.</FigureTile
      >
      <FigureTile label="Surplus in a year" :figure="signed(accounts.year.surplus.value)">
        Income <TotalValue :total="accounts.year.income" />, spending
        <TotalValue :total="accounts.year.spending" />
      </FigureTile>
      <FigureTile label="Inhabitants" :figure="plain(accounts.year.people)">
        <TotalValue :total="accounts.year.inhabitants" /> points
      </FigureTile>
      <FigureTile label="Prevailing Loyalty" :figure="signed(accounts.year.loyalty.score)">
        <TotalValue :total="accounts.year.loyalty.points" /> points, from a base of
        <TotalValue :total="accounts.year.loyalty.base" />
      </FigureTile>
    </div>
    <div class="row">
      <button
        v-for="(title, kind) in TITLES"
        :key="kind"
        class="button"
        :class="{ primary: kind === 'money' }"
        @click="entering = kind"
      >
        {{ title }}
      </button>
      <SingleRecord kind="household">Change the household</SingleRecord>
    </div>
    <p v-if="!accounts.year.income.terms.length" class="notice">
      The covenant has no income yet. Add a source below, and count what is in the treasury.
    </p>
    <p v-for="warning in accounts.year.warnings" :key="warning" class="notice">{{ warning }}</p>
  </template>
  <EmptyState
    v-else-if="accounts"
    title="The covenant keeps no accounts"
    text="Money can stay in the background. If you begin, each year’s end gains a step for income, spending and loyalty."
  >
    <SingleRecord kind="household" primary>Begin accounts</SingleRecord>
    <button class="button" @click="entering = 'money'">{{ TITLES.money }}</button>
  </EmptyState>
  <div v-if="accounts" class="halves">
    <BudgetCard v-if="accounts.year" :budget="accounts.year" />
    <TreasuryLedger v-if="accounts.ledger.length" :ledger="accounts.ledger" />
  </div>
  <RecordLists v-if="accounts?.year" tab="accounts" />
  <EventDialog
    v-if="entering"
    :title="TITLES[entering]"
    :event="{ kind: entering }"
    @close="entering = undefined"
  />
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(420px, 1fr));
  align-items: start;
  gap: var(--gap);
}
</style>

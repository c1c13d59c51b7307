<script setup lang="ts">
import { ref } from 'vue'
import { counted, listed, signed } from '#shared/words'
import { run } from '../../commands'
import EntryList from '../../ui/EntryList.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import FigureTile from '../../ui/FigureTile.vue'
import EventDialog from '../../ui/form/EventDialog.vue'
import TotalValue from '../../ui/TotalValue.vue'
import { useOldEdition } from '../../parts/editions/old-edition'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import AuraAspects from './AuraAspects.vue'
import RecordLists from './RecordLists.vue'
import SingleRecord from './SingleRecord.vue'

const saga = useSaga()
const oldEdition = useOldEdition()
const { data: covenant, error } = useQuery('covenant.view', () => ({ at: saga.season }))
const { data: summary } = useQuery('covenant.summary', () => ({ at: saga.season }))
const { data: changes } = useQuery('journal.list', () => ({
  at: saga.season,
  kinds: ['covenant', 'covenantStanding'],
}))
const changing = ref(false)
const fromSituation = (by: number): string => (by ? `Boons and Hooks give ${signed(by)} of this.` : '')
</script>

<template>
  <ErrorNotice :error />
  <template v-if="covenant && summary">
    <div class="tiles">
      <FigureTile label="Aura" :figure="`${covenant.realm} ${covenant.aura}`">
        Counts in Lab Totals and vis study. A strong aura warps those who live in it.
      </FigureTile>
      <FigureTile label="Season" :figure="summary.season">
        {{ summary.founded ? `Founded in ${summary.founded}.` : '' }} Sets the cost of its upkeep.
      </FigureTile>
      <FigureTile
        label="Covenfolk’s conditions"
        :figure="signed(covenant.livingConditions + summary.health.covenfolk)"
      >
        Living Conditions, taken off aging rolls unless a character has their own.
        {{ fromSituation(summary.health.covenfolk) }}
      </FigureTile>
      <FigureTile
        label="Magi’s conditions"
        :figure="signed(covenant.magusLivingConditions + summary.health.magi)"
      >
        Living Conditions, taken off the aging rolls of magi.
        {{ fromSituation(summary.health.magi) }}
      </FigureTile>
    </div>
    <div class="row">
      <button class="button primary" @click="changing = true">Change</button>
      <SingleRecord kind="covenantStanding">Set its season</SingleRecord>
      <p v-if="summary.usual" class="muted">
        In its {{ summary.season }}, a covenant usually has Living Conditions of
        {{ signed(summary.usual.livingConditions) }}, and
        {{ signed(summary.usual.magusLivingConditions) }} for magi.
        <button
          class="link"
          @click="run('journal.record', { event: { kind: 'covenant', set: summary.usual }, at: saga.season })"
        >
          Use these
        </button>
      </p>
    </div>
    <div class="columns">
      <div class="stack">
        <RecordLists
          tab="summary"
          :invitation="{
            title: 'Where does it stand?',
            text: 'Add the places of the saga with their auras, and the covenant’s Boons and Hooks.',
          }"
        />
        <AuraAspects />
      </div>
      <div class="stack">
        <section v-if="summary.balance" class="card stack tight" aria-label="Balance">
          <div class="row spread">
            <h2>Hooks minus Boons</h2>
            <TotalValue :total="summary.balance" sign />
          </div>
          <p v-for="problem in summary.problems" :key="problem" class="warn">{{ problem }}</p>
          <p v-if="summary.aura" class="muted">
            They give a {{ summary.aura.realm }} aura of {{ summary.aura.aura }}.
            <button
              class="link"
              @click="
                run('journal.record', { event: { kind: 'covenant', set: summary.aura }, at: saga.season })
              "
            >
              Use this aura
            </button>
          </p>
          <p v-if="summary.incomes" class="muted">
            They give an income of {{ listed(summary.incomes.map(String)) }} pounds a year, and the sources
            under <RouterLink to="/covenant/accounts">Accounts</RouterLink> differ.
          </p>
        </section>
        <section v-if="summary.build.parts.length" class="card stack tight" aria-label="Build Points">
          <h2>Build Points</h2>
          <p v-if="oldEdition" class="muted">These are the 5th edition’s prices, as a stand-in.</p>
          <table class="table">
            <tbody>
              <tr v-for="total in summary.build.parts" :key="total.label">
                <td>{{ total.label }}</td>
                <td class="number"><TotalValue :total /></td>
              </tr>
              <tr>
                <th scope="row">{{ summary.build.power }} power</th>
                <td class="number"><TotalValue :total="summary.build.total" /></td>
              </tr>
            </tbody>
          </table>
          <details v-if="summary.build.beyondLimits.length" class="muted small">
            <summary>
              {{ counted(summary.build.beyondLimits.length, 'book is', 'books are') }} better than a new
              covenant may buy
            </summary>
            {{ listed(summary.build.beyondLimits) }}
          </details>
        </section>
        <section v-if="changes" class="card">
          <h2>History</h2>
          <EntryList v-if="changes.length" :entries="changes" />
          <p v-else class="muted">
            These are the figures that every saga starts with. Change them to your covenant’s own.
          </p>
        </section>
      </div>
    </div>
  </template>
  <EventDialog
    v-if="changing"
    title="Change the covenant"
    action="Save"
    :event="{ kind: 'covenant', set: covenant }"
    @close="changing = false"
  />
</template>

<script setup lang="ts">
import { ref } from 'vue'
import { signed } from '#shared/words'
import EntryList from '../../components/EntryList.vue'
import ErrorNotice from '../../components/ErrorNotice.vue'
import FigureTile from '../../components/FigureTile.vue'
import EventDialog from '../../components/form/EventDialog.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'

const saga = useSaga()
const { data: covenant, error } = useQuery('covenant.view', () => ({ at: saga.season }))
const { data: changes } = useQuery('journal.list', () => ({ at: saga.season, kinds: ['covenant'] }))
const changing = ref(false)
</script>

<template>
  <p>
    <button class="button primary" :disabled="!covenant" @click="changing = true">Change</button>
  </p>
  <ErrorNotice :error />
  <div v-if="covenant" class="tiles">
    <FigureTile label="Aura" :figure="`${covenant.realm} ${covenant.aura}`">
      Counts in Lab Totals and vis study. A strong aura warps those who live in it.
    </FigureTile>
    <FigureTile label="Living Conditions, covenfolk" :figure="signed(covenant.livingConditions)">
      Taken off aging rolls, unless a character has Living Conditions of their own.
    </FigureTile>
    <FigureTile label="Living Conditions, magi" :figure="signed(covenant.magusLivingConditions)">
      Taken off the aging rolls of magi.
    </FigureTile>
  </div>
  <section v-if="changes" class="card">
    <h2>History</h2>
    <EntryList v-if="changes.length" :entries="changes" />
    <p v-else class="muted">
      These are the figures that every saga starts with. Press Change to enter your covenant’s own.
    </p>
  </section>
  <EventDialog
    v-if="changing"
    title="Change the covenant"
    action="Save"
    :event="{ kind: 'covenant', set: covenant }"
    @close="changing = false"
  />
</template>

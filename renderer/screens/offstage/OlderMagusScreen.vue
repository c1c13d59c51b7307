<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { z } from 'zod'
import { Fixed, OlderMagus } from '#shared/contract/off-stage'
import { fieldsOf, name } from '#shared/fields'
import { perform } from '../../commands'
import EmptyState from '../../ui/EmptyState.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import FieldsForm from '../../ui/form/FieldsForm.vue'
import { tidied, type Values } from '../../ui/form/values'
import PageHeader from '../../ui/PageHeader.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import AppForm from '../../ui/AppForm.vue'
import MagusPreview from './MagusPreview.vue'

const ALL = fieldsOf(z.object({ name: name('Name'), ...OlderMagus.shape }))
const FIXED = ALL.filter(({ key }) => key in Fixed.shape)
const BASICS = ALL.filter((field) => !FIXED.includes(field))

const saga = useSaga()
const router = useRouter()
const typed = shallowRef<Values>({ years: 30, arts: ['', '', ''] })
const seed = ref(crypto.randomUUID())
const another = (): void => void (seed.value = crypto.randomUUID())

/** A row that is only half filled in is left out until it is whole. */
const whole = (rows: unknown): unknown => (rows as Values[]).filter((row) => Object.keys(row).length > 1)
const asked = computed(() => {
  const { name: called, ...values } = tidied(ALL, typed.value)
  const magus = {
    ...values,
    scores: whole(values.scores),
    characteristics: whole(values.characteristics),
    seed: seed.value,
  }
  return { name: String(called ?? 'The magus'), magus: magus as OlderMagus, at: saga.season }
})
const {
  data: preview,
  error,
  loading,
} = useQuery('npc.preview', () =>
  asked.value.magus.house && asked.value.magus.years !== undefined ? asked.value : null,
)

const add = async (): Promise<unknown> =>
  router.push(`/characters/${(await perform('npc.add', asked.value)).id}`)
</script>

<template>
  <AppForm v-slot="{ busy, error: refusal }" class="stack" :submit="add">
    <PageHeader
      title="An older magus"
      :caption="`Off stage, as of ${saga.label(saga.season)}. Whatever you leave open is filled in.`"
    >
      <RouterLink class="button" to="/characters">Cancel</RouterLink>
      <button type="button" class="button" :disabled="!preview" @click="another">Try another</button>
      <button class="button primary" :aria-busy="busy">Add to the saga</button>
    </PageHeader>
    <ErrorNotice :error="error ?? refusal" />
    <div class="halves">
      <div class="stack">
        <section class="card"><FieldsForm v-model="typed" :fields="BASICS" /></section>
        <section class="card">
          <h2>What the story needs</h2>
          <FieldsForm v-model="typed" :fields="FIXED" />
        </section>
      </div>
      <MagusPreview v-if="preview" :preview :aria-busy="loading" />
      <EmptyState
        v-else
        title="Choose a House"
        text="The whole sheet then appears here: Arts, Abilities, spells, years in the laboratory, aging and Warping. Nothing is written until you add it."
      />
    </div>
  </AppForm>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: minmax(300px, 2fr) minmax(0, 3fr);
  align-items: start;
  gap: var(--gap);
}
.halves :deep(.fields) {
  grid-template-columns: repeat(2, minmax(0, 1fr));
}
</style>

<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { MOST_YEARS_TO_PASS } from '#shared/contract/off-stage'
import { counted } from '#shared/words'
import { call } from '../../client'
import { useAttempt } from '../../commands'
import EmptyState from '../../ui/EmptyState.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import PageHeader from '../../ui/PageHeader.vue'
import { useSaga } from '../../stores/saga'
import { useToasts } from '../../stores/toasts'
import { usePassage } from './passage'
import YearsPreview from './YearsPreview.vue'

const saga = useSaga()
const router = useRouter()
const years = ref(5)
const { asked, yearsDone, result, error, start, cancel } = usePassage()
const { busy, error: refusal, attempt } = useAttempt()

// Not `perform`, which would repeat the warnings that she has just read.
const commit = (): Promise<boolean> =>
  attempt(async () => {
    if (!asked.value) return
    const passed = counted(asked.value.years, 'year')
    await call('years.pass', asked.value).finally(saga.refresh)
    saga.goTo(saga.current)
    useToasts().show(`${passed} passed. It is now ${saga.label(saga.current)}.`)
    await router.push('/')
  })
</script>

<template>
  <PageHeader
    title="Let years pass"
    :caption="`From ${saga.label(saga.current)}. Nothing is written until you accept, and one Undo takes it all back.`"
  />
  <form class="card row" @submit.prevent="start(years)">
    <label class="row">
      Years to pass
      <input
        v-model.number="years"
        type="number"
        min="1"
        :max="MOST_YEARS_TO_PASS"
        required
        @input="cancel"
      />
    </label>
    <button class="button" :class="{ primary: !asked }">
      {{ result ? 'Work them out again' : 'Work them out' }}
    </button>
    <template v-if="asked && !result">
      <progress :value="yearsDone" :max="asked.years" aria-label="Years worked out" />
      <span class="muted nowrap">{{ yearsDone }} of {{ asked.years }}</span>
      <button type="button" class="button" @click="cancel">Cancel</button>
    </template>
    <template v-if="result">
      <button type="button" class="button push" @click="cancel">Discard</button>
      <button type="button" class="button primary" :aria-busy="busy" @click="commit">
        Accept, and go to {{ saga.label(result.to) }}
      </button>
    </template>
  </form>
  <ErrorNotice :error="error ?? refusal" />
  <YearsPreview v-if="result" :result />
  <EmptyState
    v-else-if="!asked"
    title="Everyone follows their plans and routines"
    text="Magi with nothing planned see to their Longevity Rituals, read the books that are free in the best order, and otherwise invent spells. Each year closes as the year’s end would propose. You see who learns what, and who dies, before you accept."
  >
    <RouterLink class="button" to="/seasons">Look over plans and routines</RouterLink>
  </EmptyState>
</template>

<style scoped>
input {
  width: 72px;
}
progress {
  flex: 1;
  accent-color: var(--accent-fill);
}
</style>

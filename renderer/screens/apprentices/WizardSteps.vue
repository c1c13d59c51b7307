<script setup lang="ts">
import { computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import type { Value } from '#shared/contract/index'
import { type ApprenticeDraft, WIZARD_STEPS, type WizardView } from '#shared/views/apprentices'
import { call } from '../../client'
import { faultyDie, perform, toastError, useAttempt } from '../../commands'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import PageHeader from '../../ui/PageHeader.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import ChildStep from './ChildStep.vue'
import CurriculumStep from './CurriculumStep.vue'
import GoalStep from './GoalStep.vue'
import OpeningStep from './OpeningStep.vue'

type Step = ApprenticeDraft['step']

const { opened, replans } = defineProps<{ opened: Value<'apprentices.open'>; replans: boolean }>()
const emit = defineEmits<{ restart: [] }>()
const saga = useSaga()
const router = useRouter()

const draft = shallowRef<ApprenticeDraft>({ master: opened.masters[0]?.id, ...opened.draft })
const change = (some: Partial<ApprenticeDraft>): void => void (draft.value = { ...draft.value, ...some })
const ready = computed(() => Boolean(draft.value.pupil) || draft.value.source !== 'roster')
const {
  data: answer,
  error: refusal,
  loading,
} = useQuery('apprentices.preview', () => (ready.value ? { draft: draft.value } : null))
/** The last that could be worked out, so that a slip does not take the form away. */
const view = shallowRef<WizardView>()
watch([answer, ready], ([fresh]) => (view.value = ready.value ? (fresh ?? view.value) : undefined))

// One after another, so that an earlier draft never lands on a later one. A slip is shown by the preview.
let keeping: Promise<unknown> = Promise.resolve()
const keep = (kept: ApprenticeDraft | null): Promise<unknown> =>
  (keeping = keeping.then(() =>
    replans ? null : call('apprentices.keep', { draft: kept }).catch(toastError),
  ))
watch(answer, (fresh) => fresh && keep(draft.value))

const steps = computed(() =>
  (Object.keys(WIZARD_STEPS) as Step[]).filter((one) => one !== 'opening' || view.value?.opening !== null),
)
const place = computed(() => steps.value.indexOf(draft.value.step))
const lacks = computed(() => {
  if (!ready.value) return 'Choose the child.'
  if (draft.value.source === 'search' && view.value?.searches.at(-1)?.found === false)
    return 'Nobody has been found yet. Search another season, or type a better die.'
  return draft.value.source !== 'roster' && !draft.value.child.name ? 'Give the child a name.' : undefined
})

const { busy, error, attempt } = useAttempt()
const page = useTemplateRef('page')
const go = async (step: Step = draft.value.step): Promise<void> => {
  if (faultyDie()) return
  error.value = step === 'child' ? undefined : lacks.value
  change({ step: error.value ? 'child' : step })
  await nextTick()
  page.value?.focus()
}
const finish = (): Promise<boolean> =>
  attempt(async () => {
    const { id, begins } = await perform('apprentices.begin', { draft: draft.value })
    await keep(null)
    saga.goTo(view.value?.opening ? begins : saga.current)
    await router.push(`/apprentices/${id}`)
  })
const restart = (): Promise<void> => keep(null).then(() => emit('restart'))
</script>

<template>
  <PageHeader
    :title="replans ? `Plan ${view?.pupil ?? 'the apprentice'}’s years` : 'Take an apprentice'"
    :caption="`Nothing is entered before the last step.${replans ? '' : ' Your choices are kept, so you can leave and come back.'}`"
  >
    <RouterLink v-if="replans" class="button" :to="`/apprentices/${draft.pupil}`">Cancel</RouterLink>
    <button v-else class="button" @click="restart">Start again</button>
  </PageHeader>
  <nav class="tabs" aria-label="Steps">
    <button
      v-for="(one, at) in steps"
      :key="one"
      :aria-current="one === draft.step && 'step'"
      @click="go(one)"
    >
      {{ at + 1 }} {{ WIZARD_STEPS[one] }}
    </button>
  </nav>
  <div ref="page" class="stack page" tabindex="-1" :aria-busy="loading">
    <ChildStep v-if="draft.step === 'child'" :draft :opened :view :replans @change="change" />
    <template v-else-if="view">
      <OpeningStep
        v-if="draft.step === 'opening' && view.opening"
        :view
        :opening="view.opening"
        @change="change"
      />
      <GoalStep v-else-if="draft.step === 'goal'" :draft :view @change="change" />
      <CurriculumStep
        v-else-if="view.curriculum"
        :draft
        :view
        :curriculum="view.curriculum"
        @change="change"
      />
      <p v-else class="muted">Working out the years…</p>
    </template>
  </div>
  <div class="stack tight foot">
    <ErrorNotice :error="error ?? refusal" />
    <div class="row">
      <button v-if="place > 0" class="button" @click="go(steps[place - 1])">Back</button>
      <span class="push" />
      <button v-if="draft.step === 'curriculum'" class="button primary" :aria-busy="busy" @click="finish">
        {{ view?.opening ? 'Begin the apprenticeship' : 'Adopt this curriculum' }}
      </button>
      <button v-else class="button primary" @click="go(steps[place + 1])">Next</button>
    </div>
  </div>
</template>

<style scoped>
.page {
  outline: none;
}
.foot {
  position: sticky;
  /* The page's own padding. */
  bottom: -32px;
  padding: 10px 0;
  background: var(--page);
}
</style>

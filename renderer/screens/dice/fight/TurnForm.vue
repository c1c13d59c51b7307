<!-- The step that is about to be played. It takes the focus, so that a round needs no mouse. -->
<script setup lang="ts">
import { useMutationObserver } from '@vueuse/core'
import { onMounted, shallowRef, useTemplateRef } from 'vue'
import type { FightView } from '#shared/views/fights'
import AppForm from '../../../ui/AppForm.vue'
import ErrorNotice from '../../../ui/ErrorNotice.vue'
import type { Draft } from './step-form'
import StepFields from './StepFields.vue'

const { initial } = defineProps<{ view: FightView; initial: Draft }>()
const draft = shallowRef(initial)
const fields = useTemplateRef('fields')
const root = useTemplateRef('root')

const throwDice = (): void => void (draft.value = { ...draft.value, seed: crypto.randomUUID() })

/** A step with no choices has only its dice, and they come with its preview. */
const focusFirst = (): void => {
  const first = root.value?.querySelector<HTMLElement>(':is(input, select):not(details *)')
  if (!first) return
  stop()
  if (!document.querySelector('.dialog')) first.focus({ preventScroll: true })
}
const { stop } = useMutationObserver(root, focusFirst, { childList: true, subtree: true })
onMounted(focusFirst)
</script>

<template>
  <div ref="root">
    <AppForm v-slot="{ busy, error }" :submit="() => fields?.record()">
      <StepFields ref="fields" v-slot="{ wanting }" v-model="draft" :view>
        <div class="row">
          <button class="button primary" :aria-busy="busy">
            {{ wanting ? 'Roll and record' : 'Record' }}
          </button>
          <button v-if="wanting || draft.seed" type="button" class="button" @click="throwDice">
            {{ draft.seed ? 'Roll again' : 'Roll and look' }}
          </button>
        </div>
        <ErrorNotice :error />
      </StepFields>
    </AppForm>
  </div>
</template>

<!-- Every form that writes. It sends once, gives its slot the refusal, and is not left unasked once typed in. -->
<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { useAttempt } from '../commands'
import { guardUnsaved } from '../stores/unsaved'

const { submit } = defineProps<{
  /** Is given the value of the button that was pressed. What it throws is the slot's `error`. */
  submit?: (button: string) => unknown
}>()
const emit = defineEmits<{ sent: [] }>()
const form = useTemplateRef('form')
const { busy, error, attempt } = useAttempt()

const typedIn = ref(false)
const unsaved = computed(() => typedIn.value && !busy.value)
guardUnsaved(() => unsaved.value)
defineExpose({ unsaved })

const note = ({ target }: Event): void => {
  if (submit && !(target as Element).matches('[type="search"]')) typedIn.value = true
}
const attemptAndForget = (work: () => unknown): Promise<boolean> =>
  attempt(async () => {
    await work()
    typedIn.value = false
  })
const send = async ({ submitter }: SubmitEvent): Promise<void> => {
  if (submit && (await attemptAndForget(() => submit(submitter?.getAttribute('value') ?? '')))) emit('sent')
}
const sendByKey = (): void => {
  if (!(form.value instanceof HTMLFormElement)) return
  // A field such as a die takes its text only as it is left.
  document.activeElement?.dispatchEvent(new Event('change'))
  form.value.requestSubmit()
}
</script>

<template>
  <component
    :is="submit ? 'form' : 'div'"
    ref="form"
    @submit.prevent="send"
    @input="note"
    @picked="note"
    @keydown.ctrl.enter.prevent="sendByKey"
    @keydown.meta.enter.prevent="sendByKey"
  >
    <slot :busy :error :attempt="attemptAndForget" />
  </component>
</template>

<!-- A die to type over. The model is the typed faces, or undefined; `rolled` shows until she types. -->
<script setup lang="ts">
import { inject, onWatcherCleanup, ref, useId, useTemplateRef, watch, watchEffect } from 'vue'
import { type DieKind, type Faces, faultIn, formatFaces, parseFaces } from '#shared/dice'
import { messageOf } from '../client'
import { MISTYPED } from './mistyped-dice'

const { kind, rolled = [] } = defineProps<{ label: string; kind: DieKind; rolled?: Faces }>()
const faces = defineModel<Faces | undefined>()
const text = ref('')
const fault = ref<string>()
const faultId = useId()
const input = useTemplateRef('input')

watch(
  () => formatFaces(faces.value ?? []),
  (given) => {
    text.value = given
    fault.value = undefined
  },
  { immediate: true },
)
// A form is not sent with a faulty throw in it.
watchEffect(() => input.value?.setCustomValidity(fault.value ?? ''), { flush: 'sync' })

const mistyped = inject(MISTYPED, undefined)
watch(fault, (is) => {
  if (is) mistyped?.add(faultId)
  onWatcherCleanup(() => mistyped?.delete(faultId))
})

const commit = (): void => {
  try {
    const typed = text.value.trim() ? parseFaces(text.value) : undefined
    fault.value = typed && faultIn(typed, kind)
    if (!fault.value) faces.value = typed
  } catch (error) {
    fault.value = messageOf(error)
  }
}
</script>

<template>
  <span class="dice-input">
    <input
      ref="input"
      v-model="text"
      :class="{ typed: text, blank: !rolled.length }"
      :aria-label="label"
      :aria-invalid="Boolean(fault)"
      :aria-describedby="fault && faultId"
      :placeholder="formatFaces(rolled) || (kind === 'botch' ? 'dice' : 'die')"
      title="Type the faces, such as 7 or 1, 4. Leave it blank to have it rolled."
      size="4"
      autocomplete="off"
      @change="commit"
    />
    <span v-if="fault" :id="faultId" class="bad small" role="alert">{{ fault }}</span>
  </span>
</template>

<style scoped>
.dice-input {
  display: inline-flex;
  flex-direction: column;
  align-items: start;
  gap: 2px;
  max-width: 170px;
}
input {
  min-width: 40px;
  min-height: 26px;
  padding: 2px 6px;
  field-sizing: content;
  text-align: center;
}
.blank::placeholder {
  font-size: 11px;
}
.typed {
  background: var(--warn-soft);
  font-weight: 600;
}
</style>

<!-- A modal dialog, open while mounted: use it with `v-if` and `@close`. With `submit`, it is a form. -->
<script setup lang="ts">
import {
  DialogContent,
  DialogDescription,
  DialogOverlay,
  DialogPortal,
  DialogRoot,
  DialogTitle,
} from 'reka-ui'
import { inject, onUnmounted, provide, shallowRef, useTemplateRef } from 'vue'
import type { Question } from '#shared/contract/shelf'
import { useUnsaved } from '../stores/unsaved'
import AppForm from './AppForm.vue'
import ErrorNotice from './ErrorNotice.vue'
import { SHELF } from './shelf'

const LONG_TITLE = 70

defineProps<{
  title: string
  description?: string
  wide?: boolean
  /** Runs on Enter. The dialog closes if it succeeds, and shows what it throws. */
  submit?: () => unknown
  /** The submit button's label. */
  action?: string
  /** The label of the button that closes it. */
  dismiss?: string
}>()
const emit = defineEmits<{ close: [] }>()
const form = useTemplateRef('form')

// The screen's own panel would lie behind the dialog, out of the keyboard's reach.
const shelf = inject(SHELF, undefined)
const question = shallowRef<Question>()
if (shelf) provide(SHELF, { ...shelf, open: (asked) => (question.value = asked) })

const leave = async (): Promise<void> => {
  if (!form.value?.unsaved || (await useUnsaved().mayLeave(true))) emit('close')
}

/** A dialog that opens with something to read takes the focus itself, in place of the first rule to look up. */
const skipLookUp = (event: Event): void => {
  const dialog = event.target as HTMLElement
  if (!dialog.querySelector('a, button, input, select, textarea')?.matches('.look-up')) return
  event.preventDefault()
  dialog.focus()
}

// A menu's item, or a row that the dialog removed, has gone by the time that the focus comes back to it.
const menu = document.activeElement?.closest('[role="menu"]')?.getAttribute('aria-labelledby') ?? ''
const refocus = (): void => {
  if (document.activeElement === document.body)
    (document.getElementById(menu) ?? document.querySelector('main'))?.focus()
}
onUnmounted(() => setTimeout(refocus, 50))
</script>

<template>
  <DialogRoot open @update:open="leave">
    <DialogPortal>
      <DialogOverlay class="overlay" :class="{ reading: question }">
        <!-- A stray click outside must not lose what was typed. -->
        <DialogContent
          class="dialog"
          :class="{ wide }"
          @interact-outside.prevent
          @open-auto-focus="skipLookUp"
        >
          <div class="heading">
            <DialogTitle :class="{ long: title.length > LONG_TITLE }">{{ title }}</DialogTitle>
            <DialogDescription class="muted">{{ description }}</DialogDescription>
          </div>
          <AppForm
            ref="form"
            v-slot="{ busy, error, attempt }"
            class="frame"
            :submit="submit && (() => submit?.())"
            @sent="emit('close')"
          >
            <div class="body stack"><slot /></div>
            <div class="foot stack">
              <ErrorNotice :error />
              <div class="row">
                <!-- Further buttons need type="button". -->
                <slot name="actions" :attempt />
                <button type="button" class="button push" @click="leave">
                  {{ dismiss ?? (submit ? 'Cancel' : 'Close') }}
                </button>
                <button v-if="submit" class="button primary" :aria-busy="busy">{{ action ?? 'Save' }}</button>
                <slot name="last" />
              </div>
            </div>
          </AppForm>
          <component
            :is="shelf?.panel"
            v-if="question"
            class="panel"
            :question
            @close="question = undefined"
          />
        </DialogContent>
      </DialogOverlay>
    </DialogPortal>
  </DialogRoot>
</template>

<style scoped>
.overlay {
  position: fixed;
  z-index: 20;
  inset: 0;
  display: flex;
  align-items: start;
  justify-content: center;
  padding: 7vh 24px 24px;
  background: #1a130e88;
}
.overlay.reading {
  padding-right: calc(clamp(300px, 30vw, 480px) + 16px);
}
.overlay :deep(.panel) {
  position: fixed;
  inset: 0 0 0 auto;
}
.overlay > :deep(.dialog) {
  display: flex;
  flex-direction: column;
  width: 560px;
  max-height: 100%;
  border: 1px solid var(--line-strong);
  border-radius: 10px;
  background: var(--card);
  box-shadow: var(--shadow);
}
.overlay > :deep(.dialog.wide) {
  width: 880px;
}
.heading {
  padding: 16px 20px 10px;
  overflow-wrap: anywhere;
}
.heading > :deep(h2) {
  font-size: 23px;
}
.heading > :deep(h2.long) {
  font-size: 19px;
}
.frame {
  display: flex;
  flex-direction: column;
  min-height: 0;
}
.body {
  padding: 4px 20px 16px;
  overflow-y: auto;
}
.foot {
  padding: 12px 20px;
  border-top: 1px solid var(--line);
}
@media (width < 700px) {
  .overlay {
    padding: 8px;
  }
}
</style>

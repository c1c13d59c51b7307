<!-- Picks one option as she types. With `free`, any text will do. Attributes, such as a label, go to the input. -->
<script setup lang="ts">
import {
  ComboboxAnchor,
  ComboboxContent,
  ComboboxInput,
  ComboboxItem,
  ComboboxPortal,
  ComboboxRoot,
} from 'reka-ui'
import { computed, ref, watch } from 'vue'
import { folded, matches } from '#shared/words'

export interface Option {
  value: string
  label: string
  detail?: string
}

const MOST = 50

defineOptions({ inheritAttrs: false })
const { options, free } = defineProps<{ options: readonly Option[]; free?: boolean }>()
const model = defineModel<string>({ default: '' })
/** An option, or free text, was chosen from the list. */
const emit = defineEmits<{ pick: [value: string] }>()

const open = ref(false)
const text = ref('')
const searching = ref(false)
const label = computed(
  () => options.find(({ value }) => value === model.value)?.label ?? (free ? model.value : ''),
)
watch(label, (shown) => (text.value = shown), { immediate: true })

const offered = computed((): Option[] => {
  const typed = searching.value ? text.value.trim() : ''
  const found = options.filter((option) => matches(option.label, typed))
  const exact = found.filter((option) => folded(option.label) === folded(typed))
  const own = free && typed && !exact.length ? [{ value: typed, label: typed, detail: 'as typed' }] : []
  return [...[...new Set([...exact, ...found])].slice(0, MOST), ...own]
})

const type = (typed: string): void => {
  text.value = typed
  searching.value = true
  if (free || !typed) model.value = typed
}

const choose = (option: Option | undefined): void => {
  text.value = option?.label ?? label.value
  searching.value = false
  if (!option) return
  model.value = option.value
  emit('pick', option.value)
}

/** Leaving a half-typed name takes the best match, where only an option will do. */
const leave = (): void => {
  if (searching.value && !free && text.value) choose(offered.value[0])
  open.value = false
}
</script>

<template>
  <ComboboxRoot
    v-model:open="open"
    :model-value="null"
    ignore-filter
    open-on-click
    :reset-search-term-on-blur="false"
    :reset-search-term-on-select="false"
    class="search-picker"
  >
    <ComboboxAnchor>
      <ComboboxInput v-bind="$attrs" :model-value="text" @update:model-value="type" @blur="leave" />
    </ComboboxAnchor>
    <ComboboxPortal>
      <ComboboxContent
        class="popover menu search-options"
        position="popper"
        align="start"
        :side-offset="4"
        aria-label="Matches"
        @mousedown.prevent
      >
        <ComboboxItem
          v-for="option in offered"
          :key="option.value"
          :value="option.value"
          @select.prevent="(choose(option), (open = false))"
        >
          {{ option.label }} <span class="muted small">{{ option.detail }}</span>
        </ComboboxItem>
        <div v-if="!offered.length" class="muted" role="option" aria-disabled="true">
          {{ free ? 'Type a name' : 'Nothing matches' }}
        </div>
      </ComboboxContent>
    </ComboboxPortal>
  </ComboboxRoot>
</template>

<style>
.search-picker input {
  width: 100%;
}
.search-options {
  min-width: var(--reka-combobox-trigger-width);
  max-width: 460px;
  max-height: min(300px, var(--reka-combobox-content-available-height));
  overflow-y: auto;
}
</style>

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
import { computed, ref, useTemplateRef, watch } from 'vue'
import type { Option } from '#shared/views/finding'
import { folded, matches } from '#shared/words'
import { narrowed } from './narrowing'

export type { Option }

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
  // What the field already says comes first, so that Enter keeps it.
  const exact = found.filter((option) => folded(option.label) === folded(text.value))
  const said = text.value.trim()
  const own = free && said && !exact.length ? [{ value: said, label: said, detail: 'as typed' }] : []
  const best = [...new Set([...exact, ...found])].slice(0, MOST)
  if (!typed) return [...own, ...best]
  // What only a book, Arts or a level picks out comes last, so that Enter never takes it for a new name.
  return [...new Set([...best, ...own, ...narrowed(options, typed).slice(0, MOST)])]
})
const hint = computed(() =>
  options.some(({ level }) => level)
    ? 'Narrow by Arts, level or book: CrIg 10-20 core'
    : options.length > MOST && options.some(({ tags }) => tags) && 'Type a name, or the title of a book',
)

const input = useTemplateRef('input')
const unmatched = computed(() => searching.value && Boolean(text.value) && !offered.value.length)
watch(unmatched, (is) => input.value?.$el.setCustomValidity(is ? 'Choose one from the list.' : ''))

let left = false
const type = (typed: string): void => {
  left = false
  text.value = typed
  searching.value = true
  if (free || !typed) model.value = typed
}

const choose = (option: Option): void => {
  text.value = option.label
  searching.value = false
  open.value = false
  model.value = option.value
  emit('pick', option.value)
}

/** The list swallows the Enter that picks, so a row that goes on to its next field listens for this. */
const select = (option: Option): void => {
  choose(option)
  input.value?.$el.dispatchEvent(new Event('picked', { bubbles: true }))
}
/** Leaving a half-typed name takes the best match, where only an option will do. */
const takeBest = (): void => {
  const [best] = offered.value
  if (left && searching.value && !free && text.value && best) choose(best)
}
const leave = (): void => {
  left = true
  takeBest()
  open.value = false
}
// She may have typed and left before the options arrived.
watch(() => options, takeBest)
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
      <ComboboxInput
        ref="input"
        :aria-invalid="unmatched && !open"
        v-bind="$attrs"
        :model-value="text"
        @update:model-value="type"
        @blur="leave"
      />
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
          :key="`${option.value} ${option.detail}`"
          :value="option.value"
          @select.prevent="select(option)"
        >
          {{ option.label }} <span class="muted small">{{ option.detail }}</span>
        </ComboboxItem>
        <div v-if="!offered.length" class="muted" role="option" aria-disabled="true">
          {{ free ? 'Type a name' : 'Nothing matches' }}
        </div>
        <p v-if="hint" class="muted small search-hint" aria-hidden="true">{{ hint }}</p>
      </ComboboxContent>
    </ComboboxPortal>
  </ComboboxRoot>
</template>

<style>
.search-picker {
  position: relative;
}
.search-picker input {
  width: 100%;
  padding-right: 22px;
  text-overflow: ellipsis;
}
/* The mark that tells a picker from a plain field. */
.search-picker::after {
  position: absolute;
  top: 50%;
  right: 8px;
  color: var(--muted);
  content: '▾' / '';
  pointer-events: none;
  translate: 0 -50%;
}
.search-hint {
  position: sticky;
  bottom: -4px;
  padding: 4px 8px;
  border-top: 1px solid var(--line);
  background: var(--card);
}
.search-options {
  min-width: var(--reka-combobox-trigger-width);
  max-width: 460px;
  max-height: min(300px, var(--reka-combobox-content-available-height));
  overflow-y: auto;
}
</style>

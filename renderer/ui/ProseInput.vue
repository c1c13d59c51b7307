<!-- A text area for a story or a note. It offers people, books and places after "@", or after three letters of a name. -->
<script setup lang="ts">
import { computed, nextTick, onUnmounted, ref, useId, useTemplateRef } from 'vue'
import { matches } from '#shared/words'
import { useMentions } from '../stores/mentions'

const MOST = 5

defineOptions({ inheritAttrs: false })
const text = defineModel<string | number>()
const mentions = useMentions()
mentions.readers++
onUnmounted(() => mentions.readers--)

const id = useId()
const area = useTemplateRef('area')
/** The text up to the caret, while she is typing. */
const before = ref('')
const picked = ref(-1)
const begun = computed(
  () => /(?<![\p{L}\p{N}])(@\p{L}*|\p{Lu}\p{L}{2,})$/u.exec(before.value.slice(-60))?.[0] ?? '',
)
const offered = computed(() =>
  begun.value
    ? mentions.names
        .filter((name) => matches(name, begun.value) && !before.value.endsWith(name))
        .slice(0, MOST)
    : [],
)

const type = (): void => {
  before.value = area.value?.value.slice(0, area.value.selectionStart) ?? ''
  picked.value = begun.value.startsWith('@') ? 0 : -1
}
const take = async (name: string): Promise<void> => {
  const lead = before.value.slice(0, -begun.value.length)
  // The first words of the name may be there already.
  const typed = [...name.matchAll(/ /g)].findLast(({ index }) => lead.endsWith(name.slice(0, index + 1)))
  const start = lead + name.slice(typed ? typed.index + 1 : 0)
  text.value = start + `${text.value}`.slice(before.value.length)
  before.value = ''
  await nextTick()
  area.value?.setSelectionRange(start.length, start.length)
}
const press = (event: KeyboardEvent): void => {
  const { length } = offered.value
  const name = offered.value[picked.value]
  if (!length || event.ctrlKey || event.metaKey) return
  if (event.key === 'ArrowDown') picked.value = (picked.value + 1) % length
  else if (event.key === 'ArrowUp' && name) picked.value--
  else if (['Enter', 'Tab'].includes(event.key) && name) void take(name)
  else if (event.key === 'Escape') before.value = ''
  else return void (before.value = '')
  event.preventDefault()
  event.stopPropagation()
}
</script>

<template>
  <span class="prose-input">
    <textarea
      ref="area"
      v-model="text"
      v-bind="$attrs"
      aria-autocomplete="list"
      :aria-activedescendant="offered[picked] && `${id}-${picked}`"
      @input="type"
      @keydown="press"
      @click="before = ''"
      @blur="before = ''"
    />
    <span v-if="offered.length" class="offered" role="listbox" aria-label="Names" @mousedown.prevent>
      <span
        v-for="(name, place) in offered"
        :id="`${id}-${place}`"
        :key="name"
        role="option"
        :aria-selected="place === picked"
        @click.prevent="take(name)"
        >{{ name }}</span
      >
      <span class="muted" aria-hidden="true">{{ picked < 0 ? '↓ to choose' : 'Enter to take it' }}</span>
    </span>
  </span>
</template>

<style scoped>
.prose-input {
  position: relative;
  display: grid;
}
textarea {
  padding-bottom: 30px;
  scroll-padding-bottom: 30px;
}
.offered {
  position: absolute;
  inset: auto 16px 4px 6px;
  display: flex;
  align-items: center;
  gap: 4px;
  overflow: hidden;
  font: 13px var(--font);
  white-space: nowrap;
}
[role='option'] {
  padding: 2px 8px;
  border: 1px solid var(--line-strong);
  border-radius: 10px;
  background: var(--accent-soft);
  cursor: pointer;
}
[aria-selected='true'] {
  border-color: var(--accent);
  color: var(--accent);
  font-weight: 600;
}
</style>

<!-- The source with the line numbers that warnings name. She can edit it, or select some lines and say what they are. -->
<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { type Passage, PASSAGE_KINDS, type Place, type SourceReview } from '#shared/contract/imports'
import { doubtsOf, useCard } from './card'
import { valueOf } from './inputs'
import { pointedIn } from './pointing'

const { text, file, review, passages } = defineProps<{
  file?: string
  text: string
  review?: SourceReview
  passages: Passage[]
}>()
const emit = defineEmits<{ edit: [text: string]; passages: [passages: Passage[]] }>()
const { pointed } = useCard()

const list = useTemplateRef('list')
const lines = computed(() => text.split('\n'))
const linesOf = (places: Place[]): number[] =>
  places.filter((one) => one.file === file).map(({ line }) => line)
const unread = computed(() => new Set(linesOf(review?.unread ?? [])))
const doubtful = computed(() => new Set(linesOf(review ? doubtsOf(review) : [])))

const marked = computed(() => pointed.value && pointedIn(lines.value, pointed.value))
watch([marked, list], async ([place, all]) => {
  await nextTick()
  const line = all?.children[(place?.line ?? 0) - 1]
  if (all && line instanceof HTMLElement) all.scrollTop = line.offsetTop - all.clientHeight / 3
})

const draft = ref<string>()
const readAgain = (): void => {
  emit('edit', draft.value ?? text)
  draft.value = undefined
}

const [from, to] = [ref<number | ''>(''), ref<number | ''>('')]
const lineOf = (node?: Node | null): number => {
  const item = (node instanceof Element ? node : node?.parentElement)?.closest('li')
  return item ? [...(list.value?.children ?? [])].indexOf(item) + 1 : 0
}
useEventListener(document, 'selectionchange', () => {
  const selection = getSelection()
  const ends = [lineOf(selection?.anchorNode), lineOf(selection?.focusNode)]
  if (ends.every(Boolean)) [from.value, to.value] = [Math.min(...ends), Math.max(...ends)]
})
const selected = computed(() => {
  const ends = [from.value, to.value || from.value].map((end) => Math.floor(Number(end)))
  return ends.every((end) => end > 0) ? { from: Math.min(...ends), to: Math.max(...ends) } : undefined
})
const kind = ref<Passage['as']>('person')
const say = (): void => {
  if (selected.value) emit('passages', [...passages, { ...selected.value, file, as: kind.value }])
  from.value = to.value = ''
}
</script>

<template>
  <div class="stack tight source">
    <div class="row">
      <h3>As given</h3>
      <select
        v-if="file"
        class="push"
        :value="file"
        aria-label="Page"
        @change="pointed = { file: valueOf($event), line: 0 }"
      >
        <option v-for="page in review?.pages" :key="page.file">{{ page.file }}</option>
      </select>
      <button v-else-if="draft === undefined" class="button small push" @click="draft = text">
        Edit the text
      </button>
      <template v-else>
        <button class="button small push" @click="draft = undefined">Cancel</button>
        <button class="button small primary" @click="readAgain">Read again</button>
      </template>
    </div>
    <textarea
      v-if="draft !== undefined"
      v-model="draft"
      rows="26"
      aria-label="The text as given"
      spellcheck="false"
    />
    <template v-else>
      <ol ref="list" class="small" tabindex="0" aria-label="The text as given">
        <li
          v-for="(line, at) in lines"
          :key="at"
          :class="{
            unread: unread.has(at + 1),
            doubtful: doubtful.has(at + 1),
            pointed: marked?.line === at + 1,
            selected: selected && selected.from <= at + 1 && at < selected.to,
          }"
        >
          <template v-if="marked?.parts && marked.line === at + 1"
            >{{ marked.parts[0] }}<mark>{{ marked.parts[1] }}</mark
            >{{ marked.parts[2] }}</template
          >
          <template v-else>{{ line }}</template>
        </li>
      </ol>
      <form class="row small say" aria-label="Say what a passage is" @submit.prevent="say">
        <span class="muted">Lines</span>
        <input v-model="from" type="number" min="1" :max="lines.length" aria-label="First line" />
        <span class="muted">to</span>
        <input v-model="to" type="number" min="1" :max="lines.length" aria-label="Last line" />
        <select
          :value="kind"
          aria-label="What the lines are"
          @change="kind = valueOf($event) as Passage['as']"
        >
          <option v-for="(label, value) in PASSAGE_KINDS" :key="value" :value>{{ label }}</option>
        </select>
        <button class="button small" :disabled="!selected">Read them as this</button>
      </form>
      <p v-for="(passage, at) in passages" :key="at" class="small">
        {{ passage.file ? `${passage.file}, lines` : 'Lines' }} {{ passage.from }} to {{ passage.to }}:
        {{ PASSAGE_KINDS[passage.as] }}.
        <button class="link" @click="$emit('passages', passages.toSpliced(at, 1))">Take back</button>
      </p>
    </template>
  </div>
</template>

<style scoped>
.source {
  position: sticky;
  top: 40px;
}
ol {
  position: relative;
  max-height: 68vh;
  padding: 8px 8px 8px 48px;
  overflow: auto;
  border-radius: var(--radius);
  background: var(--band);
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
li::marker,
.unread {
  color: var(--muted);
}
.doubtful {
  background: var(--warn-soft);
  color: inherit;
}
.selected {
  background: var(--accent-soft);
}
.pointed {
  outline: 2px solid var(--accent);
}
mark {
  border-radius: 2px;
  background: var(--accent);
  color: var(--raised);
}
.say {
  gap: 6px;
}
.say :is(input, select) {
  min-height: 26px;
  padding: 0 4px;
}
.say input {
  width: 58px;
}
</style>

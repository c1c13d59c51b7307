<script setup lang="ts">
import { computed, onMounted, ref, shallowRef, useTemplateRef, watch } from 'vue'
import {
  AHEAD,
  type Ahead,
  type ImportReport,
  PASTED,
  type Place,
  type Source,
} from '#shared/contract/imports'
import { call } from '../../client'
import { orToast, useAttempt } from '../../commands'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import PageHeader from '../../ui/PageHeader.vue'
import WarningList from '../../ui/WarningList.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import { droppedSources, folderFrom, sourceFrom } from '../../parts/import/files'
import { guardUnsaved } from '../../stores/unsaved'
import { verdictsOf } from './card'
import DoubtSteps from './DoubtSteps.vue'
import ImportGuide from './ImportGuide.vue'
import SourceCard from './SourceCard.vue'
import WaitingRows from './WaitingRows.vue'

const saga = useSaga()
const picker = useTemplateRef('picker')
const folderPicker = useTemplateRef('folderPicker')
const box = useTemplateRef('box')
const sources = shallowRef<Source[]>([])
const typed = ref('')
const dragging = ref(false)
const done = ref<ImportReport>()
const as = ref<Ahead>()
const stepped = shallowRef<{ source: number; doubt: Place }>()

const {
  data: review,
  error,
  loading,
} = useQuery('import.review', () => (sources.value.length ? { sources: sources.value, as: as.value } : null))
const { busy, error: refusal, attempt } = useAttempt()
const nothingNew = computed(() => review.value && !review.value.changes && !review.value.problems.length)
guardUnsaved(() => (sources.value.length > 0 && !nothingNew.value) || typed.value.trim() !== '')
const ready = computed(() => !loading.value && review.value?.changes && !review.value.problems.length)

watch(sources, (given) => {
  refusal.value = undefined
  if (given.length) done.value = undefined
  else as.value = stepped.value = undefined
})

const add = (...more: Source[]): void => void (sources.value = [...sources.value, ...more])
const addText = (text: string): void => {
  const pastes = sources.value.filter(({ name }) => name.startsWith(PASTED)).length
  if (text.trim()) add({ name: pastes ? `${PASTED} ${pastes + 1}` : PASTED, text })
  typed.value = ''
}
const addAll = async (reading: Promise<Source>[]): Promise<void> =>
  add(...((await orToast(Promise.all(reading))) ?? []))
const chosen = ({ target }: Event): Promise<void> => {
  const input = target as HTMLInputElement
  const files = [...(input.files ?? [])]
  input.value = ''
  return addAll(
    input.webkitdirectory
      ? [folderFrom(files.map((file) => [file.webkitRelativePath, file]))]
      : files.map((file) => sourceFrom(file)),
  )
}
const paste = (event: ClipboardEvent): void => {
  if (typed.value) return
  event.preventDefault()
  addText(event.clipboardData?.getData('text/plain') ?? '')
}
const drop = ({ dataTransfer }: DragEvent): void => {
  dragging.value = false
  if (dataTransfer?.files.length) void addAll(droppedSources(dataTransfer))
  else addText(dataTransfer?.getData('text/plain') ?? '')
}

const replace = (at: number, ...by: Source[]): void =>
  void (sources.value = sources.value.toSpliced(at, 1, ...by))
const differs = computed(() =>
  review.value?.sources.some(
    (one) => one.gone.length || verdictsOf(one).some(({ differences }) => differences),
  ),
)
/** The question about later rows is put by a control of its own. */
const problems = computed(() => {
  const { problems = [], ahead } = review.value ?? {}
  return ahead && !ahead.as ? problems.slice(0, -1) : problems
})

/** The box takes the focus, so that one page after another is only pasted and confirmed. */
const awaitPaste = (): void => box.value?.focus()
onMounted(awaitPaste)

const commit = (): Promise<boolean> =>
  attempt(async () => {
    done.value = await call('import.commit', { sources: sources.value, as: as.value }).finally(saga.refresh)
    sources.value = []
    awaitPaste()
  })
const confirm = (): unknown => (typed.value.trim() ? addText(typed.value) : ready.value && commit())
</script>

<template>
  <div class="stack" @dragover.prevent="dragging = true" @dragleave="dragging = false" @drop.prevent="drop">
    <PageHeader
      title="Import"
      :caption="`People, books and rows without a date arrive in ${saga.label(saga.current)}.`"
    >
      <button class="button" @click="picker?.click()">Choose files…</button>
      <input ref="picker" type="file" multiple hidden aria-label="Files to import" @change="chosen" />
      <button class="button" @click="folderPicker?.click()">Choose a folder…</button>
      <input
        ref="folderPicker"
        type="file"
        webkitdirectory
        hidden
        aria-label="Folder to import"
        @change="chosen"
      />
      <button v-if="sources.length" class="button" @click="sources = []">Clear</button>
      <button
        v-if="sources.length"
        class="button primary"
        :disabled="!ready || busy || Boolean(typed.trim())"
        @click="commit"
      >
        Import
      </button>
    </PageHeader>

    <section v-if="done" class="card stack tight" role="status">
      <h2>Imported</h2>
      <p v-for="sentence in done.summary" :key="sentence">{{ sentence }}</p>
      <div v-if="done.warnings.length" class="warnings" role="group" aria-label="Warnings" tabindex="0">
        <WarningList :warnings="done.warnings" />
      </div>
      <p class="muted">One Undo takes all of it back.</p>
    </section>

    <form class="row paste" @submit.prevent="addText(typed)">
      <textarea
        ref="box"
        v-model="typed"
        :class="{ dragging }"
        :rows="sources.length && !typed ? 1 : 7"
        aria-label="Text to import"
        :placeholder="
          sources.length
            ? 'Paste or drop more here, or press Ctrl+Enter to import'
            : 'Paste a stat block, a wiki page, a whole covenant or cells from a spreadsheet here, or drop files or a folder'
        "
        @paste="paste"
        @keydown.ctrl.enter.prevent="confirm"
        @keydown.meta.enter.prevent="confirm"
      />
      <button v-if="typed.trim()" class="button primary">Preview</button>
    </form>

    <p v-if="loading && !review" class="muted" role="status">Reading…</p>
    <ErrorNotice :error="refusal ?? error" />
    <div v-if="problems.length" class="notice bad" role="alert">
      <b>Mend this below, or remove its source, before importing.</b>
      <p v-for="problem in problems.slice(0, 5)" :key="problem">{{ problem }}</p>
    </div>
    <p v-else-if="review && !review.changes" class="notice" role="status">
      {{ differs ? 'Nothing here would change the saga.' : 'All of this is in the saga already.' }}
    </p>
    <section v-if="review?.ahead || review?.notices.length" class="card stack tight">
      <div v-if="review.ahead" class="row" role="radiogroup" aria-label="What the later rows are">
        <b>Rows dated after {{ saga.label(saga.current) }}, up to {{ saga.label(review.ahead.last) }}, are</b>
        <label v-for="(label, kind) in AHEAD" :key="kind" class="check">
          <input type="radio" name="ahead" :checked="(as ?? review.ahead.as) === kind" @change="as = kind" />
          {{ label }}
        </label>
      </div>
      <WarningList :warnings="review.notices" />
    </section>
    <DoubtSteps
      v-if="review"
      :sources="review.sources"
      @point="(source, doubt) => (stepped = { source, doubt })"
    />

    <SourceCard
      v-for="(source, at) in sources"
      :key="`${at} ${source.name}`"
      :source="source"
      :review="review?.sources[at]"
      :summary="review?.summary[at]"
      :doubt="stepped?.source === at ? stepped.doubt : undefined"
      @remove="replace(at)"
      @change="replace(at, $event)"
    />
    <WaitingRows v-if="!sources.length" @mend="add" />
    <ImportGuide v-if="!sources.length" />
  </div>
</template>

<style scoped>
.paste {
  align-items: end;
}
.paste textarea {
  flex: 1;
  padding: 10px 14px;
  border-style: dashed;
}
.paste .dragging {
  border-color: var(--accent);
  background: var(--accent-soft);
}
.warnings {
  max-height: 190px;
  overflow: auto;
}
</style>

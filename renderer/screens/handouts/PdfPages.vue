<!-- The pages of a PDF, as they will print. More are drawn as she scrolls toward them. -->
<script setup lang="ts">
import { useElementVisibility } from '@vueuse/core'
import { type Directive, ref, useTemplateRef, watch } from 'vue'
import MakingProgress from '../../parts/handouts/MakingProgress.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import { useDrawing } from './drawing'

const AT_A_TIME = 2

const { pdf } = defineProps<{ pdf: string }>()
const wanted = ref(AT_A_TIME)
const { pages, isCurrent, error } = useDrawing(() => pdf, wanted)

const atEnd = useElementVisibility(useTemplateRef('end'))
// After a pause, so that the pages just drawn have pushed the end out of view if they can.
watch([atEnd, pages], (_now, _before, onCleanup) => {
  const pause = setTimeout(() => atEnd.value && (wanted.value = pages.value.length + AT_A_TIME), 100)
  onCleanup(() => clearTimeout(pause))
})

const vPicture: Directive<HTMLCanvasElement, ImageBitmap> = (canvas, { value, oldValue }) => {
  if (value === oldValue) return
  Object.assign(canvas, { width: value.width, height: value.height })
  canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(value)
}
</script>

<template>
  <ErrorNotice :error />
  <div class="pages" :class="{ stale: !isCurrent }">
    <figure
      v-for="({ picture, words, count, isWide }, place) in pages"
      :key="place"
      :class="{ wide: isWide }"
      :aria-label="`Page ${place + 1} of ${count}`"
    >
      <canvas v-picture="picture" aria-hidden="true" />
      <p class="visually-hidden">{{ words }}</p>
    </figure>
  </div>
  <div ref="end">
    <MakingProgress v-if="!error && pages.length < (pages[0]?.count ?? 1)" />
  </div>
</template>

<style scoped>
.pages {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 500px), 1fr));
  justify-items: center;
  gap: 16px;
}
.stale {
  opacity: 0.4;
}
figure {
  position: relative;
  width: 100%;
  max-width: 820px;
  margin: 0;
  box-shadow:
    0 0 0 1px var(--line),
    0 2px 8px #0002;
}
.wide {
  grid-column: 1 / -1;
  max-width: 1160px;
}
canvas {
  display: block;
  width: 100%;
}
</style>

<!-- The manual, which is bundled with the app. -->
<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import AppDialog from '../ui/AppDialog.vue'
import { anchorOf } from './anchor'
import { CONTENTS, SHORTCUTS } from './help'
import { linkedPage, pageHtml } from './manual'

const page = defineModel<string>()
const article = useTemplateRef('article')

const follow = (event: MouseEvent): void => {
  const href = (event.target as Element).closest('a')?.getAttribute('href')
  if (!href) return
  event.preventDefault()
  if (href.startsWith('https:')) window.open(href, '_blank', 'noreferrer')
  else page.value = linkedPage(page.value ?? CONTENTS, href) ?? page.value
}
watch(
  page,
  () => {
    const section = page.value?.split('#')[1]
    const heading = [...(article.value?.querySelectorAll('h2, h3') ?? [])].find(
      ({ textContent }) => anchorOf(textContent) === section,
    )
    if (heading) heading.scrollIntoView()
    else article.value?.parentElement?.scrollTo(0, 0)
    article.value?.focus({ preventScroll: true })
  },
  { flush: 'post' },
)
</script>

<template>
  <AppDialog wide title="Help" @close="page = undefined">
    <article ref="article" tabindex="0" @click="follow" v-html="pageHtml(page ?? CONTENTS)" />
    <template #actions>
      <button class="button" @click="page = CONTENTS">Contents</button>
      <button class="button" @click="page = SHORTCUTS">Keyboard shortcuts</button>
    </template>
  </AppDialog>
</template>

<style scoped>
article {
  line-height: 1.55;
  outline: none;
}
article > :deep(* + *) {
  margin-top: 10px;
}
article > :deep(h1) {
  color: var(--accent);
  font-size: 21px;
}
article > :deep(h2) {
  margin-top: 20px;
}
article :deep(table) {
  width: 100%;
  border-collapse: collapse;
}
article :deep(:is(th, td)) {
  padding: 5px 12px 5px 0;
  border-bottom: 1px solid var(--line);
  text-align: left;
  vertical-align: top;
}
article :deep(img) {
  max-width: 100%;
  border: 1px solid var(--line);
}
article :deep(pre) {
  white-space: pre-wrap;
}
</style>

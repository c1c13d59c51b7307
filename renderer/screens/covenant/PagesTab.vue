<script setup lang="ts">
import RecordLists from './RecordLists.vue'

const invitation = {
  title: 'No pages yet',
  text: 'Write down anything else here, in Markdown: politics, rumours, customs, the lie of the land.',
}
</script>

<template>
  <RecordLists tab="pages" :invitation />
</template>

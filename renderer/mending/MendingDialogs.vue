<!-- The dialogs that any screen can call up: an entry, by `?entry=ID` in the address, and the review. -->
<script setup lang="ts">
import { computed } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import EntryDialog from './EntryDialog.vue'
import { useReview } from '../stores/review'
import ReviewDialog from './ReviewDialog.vue'

const review = useReview()
const [route, router] = [useRoute(), useRouter()]
const id = computed(() => Number(route.query.entry))
const close = (): unknown => router.replace({ query: { ...route.query, entry: undefined } })
</script>

<template>
  <EntryDialog v-if="id" :id :key="id" @close="close" />
  <ReviewDialog v-if="review.pending" :key="review.pending.seed" v-bind="review.pending" />
</template>

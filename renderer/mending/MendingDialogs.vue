<!-- The dialogs that any screen can call up: an entry, by `?entry=ID` in the address, and the review. -->
<script setup lang="ts">
import { useReview } from './review'
import ReviewDialog from './ReviewDialog.vue'

const review = useReview()
</script>

<template>
  <ReviewDialog v-if="review.pending" v-bind="review.pending" />
</template>

<script setup lang="ts">
import PageHeader from '../../components/PageHeader.vue'
</script>

<template>
  <PageHeader title="Overview" />
</template>

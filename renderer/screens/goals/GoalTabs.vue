<template>
  <nav class="tabs" aria-label="Goals and plans">
    <RouterLink to="/seasons/goals">The quickest way</RouterLink>
    <RouterLink to="/seasons/plan-sets">Sets of plans</RouterLink>
  </nav>
</template>

import { type Ref, ref, watch } from 'vue'
import { Paper } from '#shared/contract/exports'

/** The size of paper, which is the printer's and not the saga's. */
export const usePaper = (): Ref<Paper> => {
  const paper = ref(Paper.catch('A4').parse(localStorage.getItem('paper')))
  watch(paper, (size) => localStorage.setItem('paper', size))
  return paper
}
